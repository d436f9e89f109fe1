@param stones.web.http.Page page
@param stones.web.account.SignInRoutes.FormView view
@template.layout(page = page, title = "Create the admin", width = "narrow", content = @`
<h1>Create the admin</h1>
<p class="lead">This account will manage the judge. This link works once.</p>
<form method="post" action="${page.url(view.action())}" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "login", label = "Login", required = true, autocomplete = "username")
  @template.part.field(page = page, name = "name", label = "Name (optional)", autocomplete = "name")
  @template.part.field(page = page, name = "password", label = "Password", type = "password", required = true, autocomplete = "new-password", hint = "At least 8 characters.")
  <button class="primary">Create the admin</button>
</form>
`)
