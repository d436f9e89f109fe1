@param stones.web.http.Page page
@param stones.web.http.ConfirmView view
@template.layout(page = page, title = view.title(), width = "narrow", content = @`
<h1>${view.title()}</h1>
<p class="lead">Nothing is changed yet.</p>
@template.part.confirm(page, view.warnings(), view.fields(), view.cancelPath())
`)
