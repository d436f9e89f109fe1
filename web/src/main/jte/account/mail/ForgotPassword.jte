@param stones.web.http.Page page
@param stones.web.account.mail.MailRoutes.ForgotView view
@template.layout(page = page, title = "Forgot password", width = "narrow", content = @`
<h1>Forgot password</h1>
@if(view.hasAsked())
  <p class="lead">If the judge has an address for that login, a mail is on its way. Its link works for one hour.</p>
  <p>If no mail comes in a few minutes, look in your spam folder. Then ask your instructor for a one-time link. Instructors ask an admin of this judge.</p>
  <p><a href="${page.url("/sign-in")}">Back to signing in</a></p>
@else
  <form method="post" class="card">
    @template.part.csrf(page)
    @template.part.field(page = page, name = "login", label = "Login", required = true, autocomplete = "username", hint = "The name with which you sign in. Your invitation has it.")
    <button class="primary">Mail me a link</button>
  </form>
  <p class="muted">If you come in through an LMS or your campus account, you need no password here.</p>
@endif
`)
