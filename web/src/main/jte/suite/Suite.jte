@import stones.testcases.*
@param stones.web.http.Page page
@param stones.web.suite.SuiteRoutes.SuiteView view
!{String path = "/suites/" + view.suite().name();}
@template.layout(page = page, title = view.suite().name(), content = @`
<p class="eyebrow" data-forget="${page.url("/suites")}"><a href="${page.url(view.owner().path("/suites"))}">${view.owner().title()}</a></p>
<h1>${view.suite().name()}</h1>
<p class="lead">${Words.count(view.suite().size(), "case")}, @if(view.suite().practice())<a href="${page.url("/practice/" + view.suite().name())}">open to anyone for practice</a>@else private@endif.</p>
<div class="actions">
  <a class="button" href="${page.url(view.owner().path(path + "/download?format=json"))}">Download JSON</a>
  <a class="button" href="${page.url(view.owner().path(path + "/download?format=zip"))}">Download .in and .ans</a>
  @if(view.owner().mayManage() && (page.isAdmin() || view.suite().practice()))
  <form method="post" action="${page.url(view.owner().path(path + "/practice"))}" class="inline">
    @template.part.csrf(page)
    <button name="practice" value="${String.valueOf(!view.suite().practice())}">${view.suite().practice() ? "Make private" : "Open for practice"}</button>
  </form>
  @endif
</div>
<details>
  <summary>Packages for other judges</summary>
  <div class="actions">
    @for(String expect : java.util.List.of("count", "sequence"))
    <a class="button" href="${page.url(view.owner().path(path + "/download?format=icpc&expect=" + expect))}">Kattis and DOMjudge, ${expect}s</a>
    <a class="button" href="${page.url(view.owner().path(path + "/download?format=gradescope&expect=" + expect))}">Gradescope, ${expect}s</a>
    @endfor
  </div>
</details>
@template.suite.cases(page, view.cases())
@template.part.paging(page, view.paging())
@if(view.owner().mayManage())
<details>
  <summary>Delete this suite</summary>
  <p>This cannot be undone. Assignments keep their own copies of its cases.</p>
  @template.part.button(page = page, action = view.owner().path(path + "/delete"), label = "Delete " + view.suite().name(), style = "danger")
</details>
@endif
`)
