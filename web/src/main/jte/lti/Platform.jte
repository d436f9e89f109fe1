@param stones.web.http.Page page
@param stones.web.lti.platform.PlatformRoutes.PlatformView view
!{var old = view.platform();}
@template.layout(page = page, title = old == null ? "Register an LMS" : old.name(), width = "narrow", content = @`
<p class="eyebrow"><a href="${page.url("/lms")}">LMS</a></p>
<h1>${old == null ? "Register an LMS by hand" : old.name()}</h1>
<section class="card">
  <h2>What to enter in the LMS</h2>
  @template.part.secret(label = "Login URL", value = view.tool().loginUrl())
  @template.part.secret(label = "Tool, redirect and Deep Linking URL", value = view.tool().launchUrl())
  @template.part.secret(label = "Public key set URL", value = view.tool().keysUrl())
  <details>
    <summary>For Canvas: paste this JSON into a new LTI key</summary>
    <pre class="source" tabindex="0">${view.tool().forCanvas()}</pre>
    <button type="button" data-copy="${view.tool().forCanvas()}" hidden>Copy the JSON</button>
  </details>
</section>
<form method="post" class="card">
  <h2>What the LMS gives you</h2>
  @template.part.csrf(page)
  @template.part.field(page = page, name = "name", label = "Name (optional)", value = old == null ? "" : old.name())
  @template.part.field(page = page, name = "issuer", label = "Issuer", required = true, value = old == null ? "" : old.issuer(), hint = "Canvas: https://canvas.instructure.com")
  @template.part.field(page = page, name = "clientId", label = "Client ID", required = true, value = old == null ? "" : old.clientId())
  @template.part.field(page = page, name = "deploymentIds", label = "Deployment IDs", value = old == null ? "" : String.join(" ", old.deploymentIds()), hint = "Separated by spaces. A launch from any other is refused, on a page that names its ID.")
  @template.part.field(page = page, name = "authorizationUrl", label = "Authorization URL", required = true, value = old == null ? "" : old.authorizationUrl(), hint = "Canvas: https://sso.canvaslms.com/api/lti/authorize_redirect")
  @template.part.field(page = page, name = "tokenUrl", label = "Token URL", required = true, value = old == null ? "" : old.tokenUrl(), hint = "Canvas: https://sso.canvaslms.com/login/oauth2/token")
  @template.part.field(page = page, name = "jwksUrl", label = "Key set URL", required = true, value = old == null ? "" : old.jwksUrl(), hint = "Canvas: https://sso.canvaslms.com/api/lti/security/jwks")
  @template.part.field(page = page, name = "tokenAudience", label = "Token audience (optional)", value = old == null ? "" : old.tokenAudience(), hint = "Only if it differs from the token URL, as in Brightspace.")
  @template.part.field(page = page, name = "sites", label = "Other addresses (optional)", value = old == null ? "" : String.join(" ", old.sites()), hint = "Where people open the LMS, if that is none of the above. Canvas needs your school's own address here.")
  <button class="primary">Save</button>
</form>
@if(old != null)@template.part.button(page = page, action = "/lms/platforms/" + old.id() + "/delete", label = "Delete the registration")@endif
`)
