@param stones.web.http.Page page
@param stones.web.submission.program.ProgramRoutes.SendView view
!{var assignment = view.context().assignment();}
@template.layout(page = page, title = "Send a program", width = "narrow", content = @`
  @template.assignment.breadcrumb(page, assignment)
  <h1>Send a program</h1>
  @template.assignment.clock(page, assignment, view.progress())
  @template.assignment.deadline(assignment, view.progress())
  @template.submission.program.sendForm(page, view.context(), view.progress())
`)
