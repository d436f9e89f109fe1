@import stones.web.http.Choice
@param stones.web.http.Page page
@param stones.web.roster.people.PersonRoutes.PersonView view
!{var account = view.account(); var form = page.editing(view.values());}
@template.layout(page = page, title = account.login(), width = "narrow", content = @`
<p class="eyebrow"><a href="${page.url("/people")}">People</a></p>
<h1>${account.login()}</h1>
<form method="post" class="card">
@template.part.csrf(form)
  @template.part.field(page = form, name = "login", label = "Login", required = true, hint = "A new login keeps all their work.")
  @template.part.field(page = form, name = "name", label = "Name")
  @template.part.select(page = form, name = "admin", label = "An admin of the whole judge", options = Choice.YES_OR_NO)
  @template.part.select(page = form, name = "disabled", label = "Disabled: they cannot come in, and their work stays", options = Choice.YES_OR_NO)
<button class="primary">Save</button>
</form>
<p><a href="${page.url("/people/" + account.login() + "/export")}">Download all that is stored about this person</a></p>
<form action="${page.url("/people/" + account.login() + "/delete")}"><button class="danger">Delete this account…</button></form>
`)
