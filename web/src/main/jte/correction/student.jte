@param stones.web.http.Page page
@param stones.web.course.Member student
@param stones.web.submission.Desk desk
!{String path = desk.assignment().path();}
@template.layout(page = page, title = student.login(), width = "narrow", content = @`
@template.assignment.crumb(desk.assignment())
<h1>${student.login()} ${student.name()}</h1>
<form method="post" action="${path}/extensions/${student.login()}" class="card">
  <h2>Extension</h2>
  @template.correction.extension(page, desk.assignment().course().zone(), desk.extension())
</form>
<form method="post" action="${path}/overrides/${student.login()}" class="card">
  <h2>Set the grade by hand</h2>
  @template.part.csrf(page)
  @template.part.field(page = page, name = "points", label = "Points", type = "number", value = desk.grade().orElseThrow().override().map(manual -> stones.web.assignment.Points.text(manual.points())).orElse(""), hint = "It needs a reason. Blank returns to the computed grade.")
  @template.correction.send(page, "Preview the grade")
</form>
`)
