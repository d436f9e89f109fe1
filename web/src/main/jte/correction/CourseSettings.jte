@param stones.web.http.Page page
@param stones.web.correction.CourseSettingsRoutes.SettingsView view
@template.layout(page = page, title = "Course settings", width = "narrow", content = @`
@template.course.breadcrumb(page, view.course())
<h1>Course settings</h1>
<form method="post" class="card">
@template.part.csrf(page)
@template.part.field(page = page, name = "title", label = "Title", value = view.course().title(), required = true)
@template.part.select(page = page, name = "timeZone", label = "Time zone of its deadlines", options = view.zones(), value = view.course().timeZone())
<p class="muted">Deadlines stay at the same moment. Late days are counted in the new zone, so a grade can change.</p>
@template.part.select(page = page, name = "trustAssistants", label = "Assistants may grant extensions and issue students' links", options = stones.web.http.Choice.YES_OR_NO, value = view.course().trustAssistants())
    <button class="primary">Preview the change</button>
</form>
`)
