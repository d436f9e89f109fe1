@param stones.web.http.Page page
@param stones.web.assignment.Assignment assignment
<p class="eyebrow"><a href="${page.url(assignment.course().path())}">${assignment.course().title()}</a> · <a href="${page.url(assignment.path())}">${assignment.settings().title()}</a></p>
