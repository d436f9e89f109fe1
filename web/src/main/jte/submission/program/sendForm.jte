@import stones.grader.language.Language
@import stones.testcases.Words
@import stones.web.grading.*
@param stones.web.http.Page page
@param stones.web.assignment.AssignmentContext context
@param StudentProgress progress
!{var assignment = context.assignment(); var obstacle = progress.programRules().obstacle();}
@if(obstacle.isPresent())
  <p class="banner">${obstacle.get().aboutPrograms()}</p>
@else
  <form method="post" action="${page.url(assignment.path() + "/programs")}" enctype="multipart/form-data" class="card measure" data-busy="Sending…" data-drop>
    @template.part.csrf(page)
    <input type="hidden" name="key" value="${stones.web.common.Secrets.newSecret()}">
    <label>Your source file<input type="file" name="file" required><small>One file that ends in ${Language.extensions(assignment.round().rules().languages())}.${progress.programRules().attemptsLeft().map(left -> " You have " + Words.count(left, "attempt") + " left.").orElse("")}</small></label>
    <div class="actions">
      <button class="primary" disabled="${!context.access().isStudent()}">Send</button>
      <button formaction="${page.url(assignment.path() + "/trial")}">Test on public grids</button>
    </div>
  </form>
@endif
