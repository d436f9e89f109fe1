@import stones.web.http.Choice
@param stones.web.http.Page page
@param stones.web.account.Account account
@template.layout(page = page, title = account.login(), width = "narrow", content = @`
<p class="eyebrow"><a href="${page.url("/people")}">People</a></p>
<h1>${account.login()}</h1>
<form method="post" class="card">
@template.part.csrf(page)
@template.part.field(page = page, name = "login", label = "Login", value = account.login(), required = true, hint = "A new login keeps all their work.")
@template.part.field(page = page, name = "name", label = "Name", value = account.name())
@template.part.select(page = page, name = "admin", label = "An admin of the whole judge", value = account.admin(), options = Choice.YES_OR_NO)
<button class="primary">Save</button>
</form>
<form action="${page.url("/people/" + account.login() + "/delete")}"><button class="danger">Delete this account…</button></form>
`)
