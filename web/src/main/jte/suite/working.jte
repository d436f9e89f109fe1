@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.suite.Shelf shelf
@param stones.web.suite.Previews.Preview preview
@template.layout(page = page, title = "Working", width = "narrow", content = @`
<p class="eyebrow"><a href="${shelf.link("/suites")}">${shelf.title()}</a></p>
<h1>Working on your cases</h1>
@if(preview.total() == 0)
  <label>Reading the cases<progress></progress></label>
@else
  <label>Solving case ${Words.number(preview.done() + 1)} of ${Words.number(preview.total())}<progress value="${preview.done()}" max="${preview.total()}"></progress></label>
@endif
<p class="muted">This page refreshes itself until the preview is ready.</p>
`)
