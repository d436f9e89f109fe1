@import stones.web.suite.practice.PracticeService.PracticeSuite
@param stones.web.http.Page page
@param stones.web.suite.practice.PracticeRoutes.HomeView view
@template.layout(page = page, title = "One stone in every cell", content = @`
<h1>One stone in every cell</h1>
@if(page.caller().isPresent())@template.part.live(page, "/news", "news")@endif
@template.suite.board.board(page = page, board = view.board(), next = view.next())
<p>Have you written <code translate="no">minimumMoves(grid)</code>? <a href="${page.url("/code")}">Test it on every grid</a>. If not, <a href="${page.url("/learn")}">learn how</a>.</p>
  <h2 id="practice">Practice</h2>
<ul class="cards">
  @for(PracticeSuite suite : view.suites())
  <li><a class="card" href="${page.url("/practice/" + suite.name())}">
    <strong>${stones.testcases.Names.title(suite.name())}</strong>
    <span>${suite.description()}</span>
    <small data-progress="practice/${suite.name()}/" data-total="${suite.size()}">${stones.testcases.Words.count(suite.size(), "case")}</small>
  </a></li>
  @endfor
</ul>
`)
