@param stones.web.http.Page page
@param stones.web.assignment.Assignment assignment
@template.layout(page = page, title = "Extensions", width = "narrow", content = @`
@template.assignment.breadcrumb(page, assignment)
<h1>Extensions</h1>
<p class="lead">More time or attempts for one student or many. A blank field leaves what each of them has.</p>
<form method="post" class="card">
  <label>Logins, separated by spaces, commas or lines<textarea name="logins" rows="3" required spellcheck="false">${page.value("logins")}</textarea></label>
  @template.correction.extensionFields(page, assignment.course().zone(), stones.web.grading.Extension.NONE)
</form>
`)
