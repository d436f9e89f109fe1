@import stones.grader.program.GroupVerdict
@param stones.web.http.Page page
@param stones.web.submission.program.ProgramRoutes.TrialView view
!{var assignment = view.context().assignment(); var trial = view.trial();}
@template.layout(page = page, title = "Test", content = @`
  @template.assignment.breadcrumb(page, assignment)
  <h1>Test of ${trial.source().name()}@if(trial.rules() != null && trial.judging() != null): ${trial.rules().shareWith(GroupVerdict.ACCEPTED, trial.judging().verdicts()).toPlainString()} of 100@endif</h1>
  <p class="lead">${trial.rules() == null ? "A test uses only public grids." : "This is judged as a student's program would be."} It costs no attempt, and counts for no grade.</p>
  <div id="outcome">
    @if(trial.queue().status().isInQueue())
      @template.submission.program.waiting(page, trial.queue(), assignment.path() + "/trial")
    @elseif(trial.judging() == null)
      <p class="banner warn">A fault in the judge has kept this from being tested. Please try again.</p>
    @else
      @template.submission.program.judging(page, trial.judging(), trial.rules())
    @endif
  </div>
  <h2>${trial.source().name()}</h2>
  <pre translate="no" class="source" tabindex="0">${trial.source().text()}</pre>
`)
