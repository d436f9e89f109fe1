@param stones.web.http.Page page
@param stones.web.course.Course course
@param String tab = ""
@param String tabPath = ""
<p class="eyebrow"><a href="${page.url("/courses")}">Courses</a> · <a href="${page.url(course.path())}">${course.title()}</a>@if(!tab.isEmpty()) · <a href="${page.url(course.path() + tabPath)}">${tab}</a>@endif</p>
