@param stones.web.http.Page page
@param stones.web.account.OwnAccountRoutes.AccountView view
@template.layout(page = page, title = "Account", width = "narrow", content = @`
<div class="heading">
  <h1>${page.caller().orElseThrow().login()}</h1>
  @template.part.button(page = page, action = "/sign-out", label = "Sign out")
</div>
@if(view.isLinking())
<section class="card">
  <h2>You have begun to link two accounts</h2>
  <div class="actions">
    <a class="button primary" href="${page.url("/account/link")}">Go on linking</a>
    @template.part.button(page = page, action = "/account/link/start", label = "Start again from this account")
  </div>
</section>
@endif
<section class="card">
  <h2 data-reload-as="${view.newToken().isEmpty() ? null : page.url("/account")}">API tokens</h2>
  @if(!view.newToken().isEmpty())@template.part.secret(label = "Your new token. Copy it now: it cannot be shown again.", value = view.newToken())@endif
  @if(view.tokens().isEmpty())<p class="muted">You have none. A token lets a script act as you.</p>@else@template.account.credentials(page, view.tokens())@endif
  <form method="post" action="${page.url("/account/tokens")}">
    @template.part.csrf(page)
    @template.part.field(page = page, name = "label", label = "What it is for")
    @if(page.caller().orElseThrow().admin())@template.part.select(page = page, name = "scope", label = "What it may do", options = stones.web.account.OwnAccountRoutes.SCOPES)@endif
    @template.part.field(page = page, name = "days", label = "Days until it expires", type = "number", hint = "If you leave this empty, it lasts until you revoke it.")
    <button>Create a token</button>
  </form>
</section>
@if(!view.isLinking())
<section class="card">
  <h2>Do you have another account here?</h2>
  <p>A roster, an LMS and the campus may each have made one for you. Link two by signing in to the other one as well. You see what will happen to your work before anything changes.</p>
  @template.part.button(page = page, action = "/account/link/start", label = "Sign in to my other account")
</section>
@endif
@if(view.hasPassword())
<form method="post" action="${page.url("/account/password")}" class="card">
  <h2>Password</h2>
  @template.part.csrf(page)
  @template.part.field(page = page, name = "current", label = "Current password", type = "password", required = true, autocomplete = "current-password")
  @template.part.field(page = page, name = "password", label = "New password", type = "password", required = true, autocomplete = "new-password", hint = "At least 8 characters.")
  <button>Change the password</button>
  @if(view.sendsMail())<p class="muted">If you forget your password, the judge mails a link to <a href="${page.url("/account/address")}">your address</a>. Confirm your address again after you change the password.</p>@endif
</form>
@endif
<section class="card">
  <h2>Sign-ins</h2>
  @template.account.credentials(page, view.signIns())
</section>
`)
