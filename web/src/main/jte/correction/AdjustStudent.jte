@param stones.web.http.Page page
@param stones.web.correction.CorrectionRoutes.StudentView view
!{var assignment = view.context().assignment(); String path = assignment.path();}
@template.layout(page = page, title = view.student().login(), width = "narrow", content = @`
@template.assignment.breadcrumb(page, assignment)
<h1>${view.student().login()} ${view.student().name()}</h1>
<form method="post" action="${page.url(path + "/extensions/" + view.student().login())}" class="card">
  <h2>Extension</h2>
  @template.correction.extensionFields(page, assignment, view.progress().extension())
</form>
@if(view.context().access().isInstructor())
  <form method="post" action="${page.url(path + "/overrides/" + view.student().login())}" class="card">
  <h2>Set the grade by hand</h2>
  @template.part.csrf(page)
  @template.part.field(page = page, name = "points", label = "Points", type = "number", value = view.progress().grade().orElseThrow().manualGrade().map(manual -> stones.web.grading.Points.text(manual.points())).orElse(""), hint = "It needs a reason. Blank returns to the computed grade.")
  @template.assignment.reasonAndPreview(page, "Preview the grade")
</form>
  @endif
`)
