@param stones.web.http.Page page
@param stones.web.account.SignInRoutes.SignInView view
@template.layout(page = page, title = "Sign in", width = "narrow", content = @`
<h1>Sign in</h1>
@if(view.hasCampusSignIn())<p><a class="button primary" href="${page.url("/oidc/start" + view.query())}">Sign in with your campus account</a></p>@endif
<form method="post" action="${page.url("/sign-in" + view.query())}" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "login", label = "Login", required = true, autocomplete = "username")
  @template.part.field(page = page, name = "password", label = "Password", type = "password", required = true, autocomplete = "current-password")
  <button class="${view.hasCampusSignIn() ? "" : "primary"}">Sign in</button>
</form>
@if(view.sendsMail())
  <p><a href="${page.url("/forgot-password")}">Forgot password</a></p>
@else
  <p class="muted">No password yet, or forgotten it? Ask your instructor for a one-time link. Instructors ask an admin of this judge.</p>
@endif
<p class="muted">If your course is in an LMS, come in through its link there. Practice needs no account.</p>
`)
