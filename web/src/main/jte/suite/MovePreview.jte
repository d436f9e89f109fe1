@param stones.web.http.Page page
@param stones.web.suite.SuiteMoveRoutes.PreviewView view
!{boolean moved = !view.move().to().equals(view.owner());}
@template.layout(page = page, title = "Preview", width = "narrow", content = @`
@template.suite.breadcrumb(page, view.owner(), view.suite())
<h1>${moved ? "Move" : "Rename"} ${view.suite().name()}?</h1>
<p class="lead">Nothing has changed yet. The suite will be <strong>${view.move().name()}</strong>, under “${view.move().to().title()}”.</p>
<div class="banner warn"><ul>@for(String warning : view.move().warnings())<li>${warning}</li>@endfor</ul></div>
<form method="post" class="actions">
  @template.part.csrf(page)
  <input type="hidden" name="name" value="${view.move().name()}">
  <input type="hidden" name="course" value="${view.destination()}">
  <button class="primary" name="confirm" value="true">${moved ? "Move" : "Rename"} the suite</button>
  <a class="button" href="${page.url(view.owner().path("/suites/" + view.suite().name()))}">Cancel</a>
</form>
`)
