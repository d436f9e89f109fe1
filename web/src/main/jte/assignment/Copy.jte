@param stones.web.http.Page page
@param stones.web.assignment.AssignmentRoutes.CopyView view
@template.layout(page = page, title = "Copy", width = "narrow", content = @`
@template.assignment.breadcrumb(page, view.assignment())
<h1>Copy to a course</h1>
<p class="lead">The copy has the same settings and the corrected cases, and none of the students' work. Own grids are drawn anew.</p>
<form method="post" class="card">
  @template.part.csrf(page)
  @template.part.select(page = page, name = "course", label = "Course", options = view.courses())
  @template.part.field(page = page, name = "slug", label = "Short name there", value = view.assignment().slug(), required = true)
  @template.part.field(page = page, name = "opensAt", label = "Opens", type = "datetime-local", hint = "In that course's time zone. Blank keeps the present opening.")
  @template.part.field(page = page, name = "dueAt", label = "Due", type = "datetime-local", hint = "Blank is no deadline.")
  <input type="hidden" name="closesAt" value="">
  <button class="primary">Copy</button>
</form>
`)
