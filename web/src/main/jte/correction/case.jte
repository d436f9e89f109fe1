@import java.util.List
@param stones.web.http.Page page
@param stones.web.assignment.Assignment assignment
@param stones.web.assignment.Slot slot
@param stones.reference.Grid grid
@template.layout(page = page, title = "Correct " + slot.name(), width = "narrow", content = @`
@template.assignment.crumb(assignment)
<h1>Correct ${slot.name()}</h1>
@if(assignment.variants() == null)
<form method="post" enctype="multipart/form-data" class="card">
  <h2>Fix the grid</h2>
  @template.part.csrf(page)
  <label>Rows and columns, then the rows<textarea name="grid" rows="6" required spellcheck="false">${page.value("grid", stones.testcases.write.SuiteWriter.input(grid))}</textarea></label>
  @template.part.select(page = page, name = "keepCredit", label = "Right answers to the old grid keep their credit", options = List.of("true: Yes", "false: No"))
  @template.part.select(page = page, name = "returnAttempts", label = "Attempts spent on it come back", options = List.of("true: Yes", "false: No"))
  @template.correction.send(page, "Preview the fix")
</form>
@endif
<form method="post" class="card">
  <h2>${slot.voided() ? "Restore the case" : "Void the case"}</h2>
  @template.part.csrf(page)
  <input type="hidden" name="voided" value="${String.valueOf(!slot.voided())}">
  @if(!slot.voided())@template.part.select(page = page, name = "keepCredit", label = "It still counts for anyone whose score it raises", options = List.of("true: Yes", "false: No"))@endif
  @template.correction.send(page, slot.voided() ? "Preview restoring it" : "Preview voiding it")
</form>
`)
