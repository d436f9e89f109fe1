@param stones.web.http.Page page
@param stones.web.assignment.Assignment assignment
@template.layout(page = page, title = "Settings", width = "narrow", content = @`
@template.assignment.breadcrumb(page, assignment)
<h1>Settings</h1>
<form method="post">
  @template.part.csrf(page)
  @template.assignment.settingsFields(page = page, zone = assignment.course().zone(), settings = assignment.settings())
  @template.assignment.reasonAndPreview(page)
</form>
<details>
  <summary>Delete this assignment</summary>
  <p>This works only while it has no submissions, and no grades set by hand.</p>
  @template.part.button(page = page, action = assignment.path() + "/delete", label = "Delete " + assignment.slug(), style = "danger")
</details>
`)
