@param stones.web.http.Page page
@param String next
@template.layout(page = page, title = "Sign in", width = "narrow", content = @`
<h1>Sign in</h1>
<form method="post" action="/sign-in?next=${java.net.URLEncoder.encode(next, java.nio.charset.StandardCharsets.UTF_8)}" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "login", label = "Login", required = true, autocomplete = "username")
  @template.part.field(page = page, name = "password", label = "Password", type = "password", required = true, autocomplete = "current-password")
  <button class="primary">Sign in</button>
</form>
<p class="muted">No password yet, or forgotten it? Ask your instructor for a one-time link. Practice needs no account.</p>
`)
