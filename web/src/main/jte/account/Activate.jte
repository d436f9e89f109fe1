@param stones.web.http.Page page
@param stones.web.account.Account account
@template.layout(page = page, title = "Set your password", width = "narrow", content = @`
<h1>Set your password</h1>
<form method="post" class="card">
  @template.part.csrf(page)
  <label>Your login<input readonly value="${account.login()}" autocomplete="username"></label>
  @template.part.field(page = page, name = "password", label = "Password", type = "password", required = true, autocomplete = "new-password", hint = "At least 8 characters.")
  <button class="primary">Set the password</button>
</form>
<p class="muted">This link works once. Using it ends this account's other sign-ins, API tokens and links.</p>
`)
