@param stones.web.course.Course course
<p class="eyebrow"><a href="${course.path()}">${course.title()}</a></p>
