@param stones.web.assignment.Assignment assignment
<p class="eyebrow"><a href="${assignment.course().path()}">${assignment.course().title()}</a> · <a href="${assignment.path()}">${assignment.policy().title()}</a></p>
