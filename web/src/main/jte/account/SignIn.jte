@param stones.web.http.Page page
@param stones.web.account.SignInRoutes.FormView view
@template.layout(page = page, title = "Sign in", width = "narrow", content = @`
<h1>Sign in</h1>
<form method="post" action="${page.url(view.action())}" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "login", label = "Login", required = true, autocomplete = "username")
  @template.part.field(page = page, name = "password", label = "Password", type = "password", required = true, autocomplete = "current-password")
  <button class="primary">Sign in</button>
</form>
<p class="muted">No password yet, or forgotten it? Ask your instructor for a one-time link. Practice needs no account.</p>
`)
