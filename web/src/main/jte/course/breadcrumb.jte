@param stones.web.http.Page page
@param stones.web.course.Course course
<p class="eyebrow"><a href="${page.url(course.path())}">${course.title()}</a></p>
