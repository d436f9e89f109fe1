@param stones.web.http.Page page
@param stones.web.assignment.AssignmentContext context
!{var assignment = context.assignment();}
@template.layout(page = page, title = "Settings",  content = @`
@template.assignment.tabs(page, context, "Settings")
  <form method="post" class="measure">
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
