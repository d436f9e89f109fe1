@param stones.web.http.Page page
@param stones.web.assignment.AssignmentContext context
!{var assignment = context.assignment();}
@template.layout(page = page, title = "Settings",  content = @`
@template.assignment.tabs(page, context, "Settings")
  <form method="post" class="measure">
  !{var form = page.editing(stones.web.assignment.SettingsForm.values(assignment));}
  @template.part.csrf(form)
  @template.assignment.settingsFields(page = form, zone = assignment.course().zone(), isNew = false, takesPrograms = assignment.takesPrograms())
  @template.assignment.reasonAndPreview(page)
</form>
<details>
  <summary>Delete this assignment</summary>
  <p>This works only while it has no submissions, and no grades set by hand.</p>
  @template.part.button(page = page, action = assignment.path() + "/delete", label = "Delete " + assignment.slug(), style = "danger")
</details>
`)
