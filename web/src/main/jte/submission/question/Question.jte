@param stones.web.http.Page page
@param stones.web.submission.question.QuestionRoutes.QuestionView view
!{var assignment = view.context().assignment(); var student = view.student();}
@template.layout(page = page, title = "Question", content = @`
  @template.assignment.breadcrumb(page, assignment)
  <h1>${assignment.settings().title()}</h1>
  @if(view.context().access().isStaff())<p><a href="${page.url(assignment.path() + "/students/" + student.login())}">The work of ${student.nameOrLogin()}</a></p>@else@template.assignment.clock(page, assignment, view.progress())@endif
  @template.submission.question.thread(page, view.context(), assignment.path() + "/students/" + student.login(), student.nameOrLogin(), view.messages(), view.progress(), "the assignment")
`)
