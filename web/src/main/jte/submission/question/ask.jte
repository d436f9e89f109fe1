@param stones.web.http.Page page
@param stones.web.assignment.AssignmentContext context
@if(context.access().isStudent())<p><a href="${page.url(context.assignment().path() + "/students/" + context.access().caller().login() + "/question")}">Ask staff about this assignment</a></p>@endif
