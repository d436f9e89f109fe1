@import stones.web.grading.AssignmentSettings
@param stones.web.http.Page page
@param stones.web.assignment.AssignmentRoutes.CopyView view
!{AssignmentSettings settings = view.assignment().settings();}
@template.layout(page = page, title = "Copy", width = "narrow", content = @`
@template.assignment.breadcrumb(page, view.assignment())
<h1>Copy to a course</h1>
<p class="lead">The copy has the same settings and the corrected cases, and none of the students' work. Own grids are drawn anew. Sections' own times are not copied, and a scoreboard's freeze moves with the deadline.</p>
<form method="post" class="card">
@template.part.csrf(page)
@template.part.select(page = page, name = "course", label = "Course", options = view.courses())
@template.part.field(page = page, name = "slug", label = "Short name there", value = view.assignment().slug(), required = true)
@template.part.field(page = page, name = "opensAt", label = "Opens", type = "datetime-local", required = true, hint = "In that course's time zone. Students see the grids from then on.")
@template.part.field(page = page, name = "dueAt", label = "Due", type = "datetime-local", hint = "Blank is no deadline.")
@template.part.field(page = page, name = "closesAt", label = "Closes", type = "datetime-local", hint = settings.dueAt() != null && settings.closesAt() != null ? "Blank takes late work for as long after the deadline as this assignment does." : "Blank closes it when it is due.")
<p class="muted">${settings.release() == stones.web.grading.ReleaseMode.AUTO ? "As here, results and solutions will come out by themselves when it has closed." : "As here, results and solutions will wait until you release them."}</p>
<button class="primary">Copy</button>
</form>
`)
