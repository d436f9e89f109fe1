@import stones.testcases.*
@param stones.web.http.Page page
@param stones.web.practice.Practice.Listing suite
@param java.util.List<Case> cases
@param stones.web.http.Paging paging
@template.layout(page = page, title = suite.name(), content = @`
<p class="eyebrow"><a href="/#practice">Practice</a></p>
<div class="heading">
  <h1>${suite.name()}</h1>
  <a class="button primary" data-unsolved="${paging.number() < paging.pages() ? paging.link() + (paging.number() + 1) : "/#practice"}" href="/practice/${suite.name()}/${cases.get(0).name()}">Start</a>
</div>
<p class="lead">${suite.description()} <span data-progress="practice/${suite.name()}/" data-total="${suite.size()}">${Words.count(suite.size(), "case")}</span>.</p>
<ul class="tiles">
  @for(Case each : cases)
  <li><a class="tile" href="/practice/${suite.name()}/${each.name()}" data-case="practice/${suite.name()}/${each.name()}">
    @template.part.thumb(each.grid())
    <strong>${each.label()}</strong>
  </a></li>
  @endfor
</ul>
@template.part.paging(paging)
`)
