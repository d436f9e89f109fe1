@param stones.web.http.Page page
@param stones.web.account.mail.MailRoutes.AddressView view
@template.layout(page = page, title = "Your address", width = "narrow", content = @`
<p class="eyebrow"><a href="${page.url("/account")}">Account</a></p>
<h1>Your address</h1>
<section class="card">
  @if(view.confirmed().isPresent())
    <p>If you forget your password, the link goes to <strong translate="no">${view.confirmed().get().label()}</strong>. Changing your password under Account removes this address.</p>
    @template.part.button(page = page, action = "/account/revoke/" + view.confirmed().get().id(), label = "Remove it")
  @else
    <p>You have not confirmed an address. If you forget your password, the judge can mail you a link only if all your courses list the same address for you. Instructors and admins must confirm one.</p>
  @endif
</section>
<form method="post" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "address", label = "New e-mail address", type = "email", required = true, autocomplete = "email")
  @template.part.field(page = page, name = "current", label = "Your password", type = "password", required = true, autocomplete = "current-password")
  <button class="primary">Mail me a link to confirm it</button>
</form>
`)
