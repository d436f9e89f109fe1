@param stones.web.http.Page page
@param stones.web.suite.SuiteOwner owner
@param stones.web.suite.StoredSuite suite
<p class="eyebrow"><a href="${page.url(owner.listPath())}">${owner.title()}</a> · <a href="${page.url(owner.path("/suites/" + suite.name()))}">${suite.name()}</a></p>
