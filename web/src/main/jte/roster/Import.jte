@param stones.web.http.Page page
@param stones.web.course.Course course
@template.layout(page = page, title = "Import a roster", width = "narrow", content = @`
@template.course.breadcrumb(page, course, "Roster", "/members")
<h1>Import a roster</h1>
<p class="lead">Importing again adds and updates. Nobody is dropped unless you ask for it in the preview.</p>
@template.part.upload(page = page, action = course.path() + "/roster", hint = "An export from Canvas, Moodle or Brightspace, or any list, as CSV or xlsx. You can also paste a mail's recipients.", example = "login,name")
`)
