@param stones.web.http.Page page
@param stones.web.suite.NewSuiteRoutes.ReplaceView view
@template.layout(page = page, title = "Replace the cases", width = "narrow", content = @`
@template.suite.breadcrumb(page, view.owner(), view.suite())
<h1>Replace the cases</h1>
<p class="lead">What you send takes the place of the suite's ${stones.testcases.Words.count(view.suite().size(), "case")}. A preview shows what would change first.</p>
@template.part.upload(page = page, action = view.owner().path("/suites/" + view.suite().name() + "/replace"), hint = ".in and .ans files, zips, JSON, CSV, xlsx, or a test file with asserts. Up to 64 MiB.", example = "[[1,1,0],[1,1,1],[1,2,1]]")
`)
