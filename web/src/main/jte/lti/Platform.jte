@param stones.web.http.Page page
@param stones.web.lti.platform.PlatformRoutes.PlatformView view
!{var old = view.platform(); var form = page.editing(view.values());}
@template.layout(page = page, title = old == null ? "Register an LMS" : old.name(), width = "narrow", content = @`
<p class="eyebrow"><a href="${page.url("/lms")}">LMS</a></p>
<h1>${old == null ? "Register an LMS by hand" : old.name()}</h1>
@if(view.hidesResults())@template.lti.hiddenResults()@endif
<section class="card">
  <h2>What to enter in the LMS</h2>
  @template.part.secret(label = "Login URL", value = view.tool().loginUrl())
  @template.part.secret(label = "Tool, redirect and Deep Linking URL", value = view.tool().launchUrl())
  @template.part.secret(label = "Public key set URL", value = view.tool().keysUrl())
  <details>
    <summary>For Canvas: paste this JSON into a new LTI key</summary>
    <pre translate="no" class="source" tabindex="0">${view.tool().forCanvas()}</pre>
    <button type="button" data-copy="${view.tool().forCanvas()}" hidden>Copy the JSON</button>
  </details>
</section>
<form method="post" class="card">
  <h2>What the LMS gives you</h2>
  @template.part.csrf(form)
  @template.part.field(page = form, name = "name", label = "Name (optional)")
  @template.part.field(page = form, name = "issuer", label = "Issuer", required = true, hint = "Canvas: https://canvas.instructure.com")
  @template.part.field(page = form, name = "clientId", label = "Client ID", required = true)
  @template.part.field(page = form, name = "deploymentIds", label = "Deployment IDs", hint = "Separated by spaces. A launch from any other is refused, on a page that names its ID.")
  @template.part.field(page = form, name = "authorizationUrl", label = "Authorization URL", required = true, hint = "Canvas: https://sso.canvaslms.com/api/lti/authorize_redirect")
  @template.part.field(page = form, name = "tokenUrl", label = "Token URL", required = true, hint = "Canvas: https://sso.canvaslms.com/login/oauth2/token")
  @template.part.field(page = form, name = "jwksUrl", label = "Key set URL", required = true, hint = "Canvas: https://sso.canvaslms.com/api/lti/security/jwks")
  @template.part.field(page = form, name = "tokenAudience", label = "Token audience (optional)", hint = "Only if it differs from the token URL, as in Brightspace.")
  @template.part.field(page = form, name = "sites", label = "Other addresses (optional)", hint = "Where people open the LMS, if that is none of the above. Canvas needs your school's own address here.")
  <button class="primary">Save</button>
</form>
@if(old != null)@template.part.button(page = page, action = "/lms/platforms/" + old.id() + "/delete", label = "Delete the registration")@endif
`)
