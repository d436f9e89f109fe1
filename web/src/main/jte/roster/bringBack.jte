@param stones.web.http.Page page
@param stones.web.course.Course course
@param stones.web.course.Member member
<form method="post" action="${page.url(course.membersPath())}" class="inline">@template.part.csrf(page)<input type="hidden" name="login" value="${member.login()}"><input type="hidden" name="role" value="${member.role().id()}"><button class="quiet">Bring back</button></form>
