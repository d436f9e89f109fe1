@import stones.testcases.*
@param stones.web.http.Page page
@param stones.web.suite.Shelf shelf
@param stones.web.suite.StoredSuite suite
@param java.util.List<Case> cases
@param stones.web.http.Paging paging
!{String path = "/suites/" + suite.name();}
@template.layout(page = page, title = suite.name(), content = @`
<p class="eyebrow" data-forget="/suites"><a href="${shelf.link("/suites")}">${shelf.title()}</a></p>
<h1>${suite.name()}</h1>
<p class="lead">${Words.count(suite.size(), "case")}, @if(suite.practice())<a href="/practice/${suite.name()}">open to anyone for practice</a>@else private@endif.</p>
<div class="actions">
  <a class="button" href="${shelf.link(path + "/download?format=json")}">Download JSON</a>
  <a class="button" href="${shelf.link(path + "/download?format=zip")}">Download .in and .ans</a>
  @if(shelf.manageable() && (page.isAdmin() || suite.practice()))
  <form method="post" action="${shelf.link(path + "/practice")}" class="inline">
    @template.part.csrf(page)
    <button name="practice" value="${String.valueOf(!suite.practice())}">${suite.practice() ? "Make private" : "Open for practice"}</button>
  </form>
  @endif
</div>
<details>
  <summary>Packages for other judges</summary>
  <div class="actions">
    @for(String expect : java.util.List.of("count", "sequence"))
    <a class="button" href="${shelf.link(path + "/download?format=icpc&expect=" + expect)}">Kattis and DOMjudge, ${expect}s</a>
    <a class="button" href="${shelf.link(path + "/download?format=gradescope&expect=" + expect)}">Gradescope, ${expect}s</a>
    @endfor
  </div>
</details>
@template.part.cases(cases)
@template.part.paging(paging)
@if(shelf.manageable())
<details>
  <summary>Delete this suite</summary>
  <p>This cannot be undone. Assignments keep their own copies of its cases.</p>
  @template.part.button(page = page, action = shelf.link(path + "/delete"), label = "Delete " + suite.name(), style = "danger")
</details>
@endif
`)
