@import stones.testcases.*
@param stones.web.http.Page page
@param stones.web.suite.SuiteRoutes.SuiteView view
!{String path = "/suites/" + view.suite().name();}
@template.layout(page = page, title = view.suite().name(), content = @`
<p class="eyebrow" data-forget="${page.url("/suites")}"><a href="${page.url(view.owner().listPath())}">${view.owner().title()}</a></p>
<h1>${Names.title(view.suite().name())}</h1>
<p class="lead">${Words.count(view.suite().size(), "case")}, @if(view.suite().practice())<a href="${page.url("/practice/" + view.suite().name())}">open to anyone for practice</a>@else private@endif.</p>
@if(view.owner().formerInstructor().isPresent())<p class="banner">Its owner is no longer an instructor, so only admins can reach it. Move it to a course or to your own suites to use it in an assignment.</p>@endif
<div class="links">
    @if(view.owner().mayManage())
  <a class="button primary" href="${page.url(view.owner().path(path + "/new-case"))}">Add a case</a>
  <a href="${page.url(view.owner().path(path + "/replace"))}">Replace the cases</a>
  <a href="${page.url(view.owner().path(path + "/move"))}">Rename or move</a>
  @endif
  <a href="${page.url(view.owner().path(path + "/download?format=json"))}">Download JSON</a>
  <a href="${page.url(view.owner().path(path + "/download?format=zip"))}">Download .in and .ans</a>
  @if(view.owner().mayManage() && (page.isAdmin() || view.suite().practice()))
  <form method="post" action="${page.url(view.owner().path(path + "/practice"))}" class="inline">
    @template.part.csrf(page)
    <button class="quiet" name="practice" value="${String.valueOf(!view.suite().practice())}">${view.suite().practice() ? "Make private" : "Open for practice"}</button>
  </form>
  @endif
</div>
<details>
  <summary>Packages for other judges</summary>
    <div class="links">
    @for(String expect : java.util.List.of("count", "sequence"))
    <a href="${page.url(view.owner().path(path + "/download?format=icpc&expect=" + expect))}">Kattis and DOMjudge, ${expect}s</a>
    <a href="${page.url(view.owner().path(path + "/download?format=gradescope&expect=" + expect))}">Gradescope, ${expect}s</a>
    <a href="${page.url(view.owner().path(path + "/download?format=dmoj&expect=" + expect))}">DMOJ, ${expect}s</a>
    <a href="${page.url(view.owner().path(path + "/download?format=prairielearn&expect=" + expect))}">PrairieLearn, ${expect}s</a>
    @endfor
  </div>
</details>
@if(view.strength().isPresent())
  !{int suggested = view.strength().get().suggestions().size();}
  @template.suite.strength(strength = view.strength().get(), remedy = @`
    @if(view.owner().mayManage() && suggested > 0)
      @if(view.suite().practice())<p>The suite is open for practice, so anyone will see the grids that you add.</p>@endif
      @template.part.button(page = page, action = view.owner().path(path + "/strengthen"), label = suggested == 1 ? "Add the suggested grid" : "Add the " + suggested + " suggested grids")
    @endif
  `)
@else
  <p><a href="${page.url(view.owner().path(path + "?strength=true"))}">Show which wrong programs pass this suite</a></p>
@endif
@template.suite.cases(page = page, cases = view.cases(), owner = view.owner(), suitePath = path)
@template.part.paging(page, view.paging())
@if(view.owner().mayManage())
<details>
  <summary>Delete this suite</summary>
  <p>This cannot be undone. Assignments keep their own copies of its cases.@if(view.suite().practice()) Its public practice page goes too.@endif</p>
  @template.part.button(page = page, action = view.owner().path(path + "/delete"), label = "Delete " + view.suite().name(), style = "danger")
</details>
@endif
`)
