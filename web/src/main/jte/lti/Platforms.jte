@import stones.web.lti.platform.Platform
@param stones.web.http.Page page
@param stones.web.lti.platform.PlatformRoutes.PlatformsView view
@template.layout(page = page, title = "LMS", width = "narrow", content = @`
<h1>LMS</h1>
<p class="lead">Once Moodle, Canvas or another LTI 1.3 platform is registered, its instructors can add the judge to their courses. Students click and are in, and grades go back by themselves.</p>
@if(view.platforms().isEmpty())<p class="empty">No LMS is registered yet.</p>@endif
<ul class="cards">
  @for(Platform platform : view.platforms())
  <li><a class="card" href="${page.url("/lms/platforms/" + platform.id())}"><strong>${platform.name()}</strong><small>Platform ${platform.id()} · client ID ${platform.clientId()}</small>@if(platform.deploymentIds().isEmpty())<span><span class="tag bad">needs a deployment ID</span></span>@endif</a></li>
  @endfor
</ul>
<section class="card">
  <h2 data-reload-as="${view.invitation().isEmpty() ? null : page.url("/lms")}">Register an LMS</h2>
  @if(!view.invitation().isEmpty())@template.part.secret(label = "The invitation. It works once, within 7 days.", value = view.invitation())@endif
  <p>Give an invitation to the LMS's admin. In Moodle they paste it under Site administration, Plugins, External tool, Manage tools. In Canvas it goes under Developer Keys, LTI Registration.</p>
  <div class="actions">
    @template.part.button(page = page, action = "/lms/invitation", label = "Make an invitation", style = "primary")
    <a class="button" href="${page.url("/lms/new")}">Register by hand</a>
  </div>
</section>
<section class="card">
  <h2>The judge's key</h2>
  <p>@if(view.lastRotation().isPresent())It was made on @template.part.time(view.lastRotation().get()).@else It is made when an LMS first needs it.@endif Each LMS picks up a new key by itself. The one before it stays published, so to withdraw a key, replace it twice.</p>
  @template.part.button(page = page, action = "/lms/rotate", label = "Replace the key")
</section>
`)
