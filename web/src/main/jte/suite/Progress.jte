@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.suite.NewSuiteRoutes.ProgressView view
@template.layout(page = page, title = "Working", width = "narrow", content = @`
<p class="eyebrow"><a href="${page.url(view.owner().listPath())}">${view.owner().title()}</a></p>
<h1>Working on your cases</h1>
@if(view.total() == 0)
  <label>Reading the cases<progress></progress></label>
@else
  <label>Solving grid ${Words.number(view.done() + 1)} of ${Words.number(view.total())}<progress value="${view.done()}" max="${view.total()}"></progress></label>
@endif
<p class="muted">This page refreshes itself until the preview is ready.</p>
`)
