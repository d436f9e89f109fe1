@import stones.web.http.Choice
@param stones.web.http.Page page
@param stones.web.correction.CorrectionRoutes.CaseView view
@template.layout(page = page, title = "Fix or void " + view.shown().title(), width = "narrow", content = @`
@template.assignment.breadcrumb(page, view.assignment())
<h1>Fix or void ${view.shown().title()}</h1>
@if(view.assignment().personalGrids() == null)
<form method="post" enctype="multipart/form-data" class="card">
  <h2>Fix the grid</h2>
  @template.part.csrf(page)
  <label>Rows and columns, then the rows<textarea name="grid" rows="6" required spellcheck="false">${page.value("grid", stones.testcases.write.SuiteWriter.input(view.shown().revision().grid()))}</textarea></label>
  @template.part.select(page = page, name = "keepCredit", label = "Right answers to the old grid keep their credit", options = Choice.YES_OR_NO)
  @template.part.select(page = page, name = "returnAttempts", label = "Attempts spent on it come back", options = Choice.YES_OR_NO)
  @template.assignment.reasonAndPreview(page, "Preview the fix")
</form>
@endif
<form method="post" class="card">
  <h2>${view.shown().assignmentCase().voided() ? "Restore the case" : "Void the case"}</h2>
  @template.part.csrf(page)
  <input type="hidden" name="voided" value="${String.valueOf(!view.shown().assignmentCase().voided())}">
  @if(!view.shown().assignmentCase().voided())@template.part.select(page = page, name = "keepCredit", label = "It still counts for anyone whose score it raises", options = Choice.YES_OR_NO)@endif
  @template.assignment.reasonAndPreview(page, view.shown().assignmentCase().voided() ? "Preview restoring it" : "Preview voiding it")
</form>
`)
