@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.submission.CaseRoutes.CaseView view
!{var assignment = view.context().assignment(); var shown = view.against().assignmentCase(); int revision = view.against().revision().number();}
@template.layout(page = page, title = shown.label(), content = @`
@template.assignment.breadcrumb(page, assignment)
<h1>${shown.label()}</h1>
  @template.assignment.countdown(assignment, view.progress())
@if(revision > 1)<p class="banner">This grid has been corrected, and is at revision ${revision}.</p>@endif
@template.board.board(page = page, board = view.board(), closed = view.obstacle().isPresent(), extra = @`
@if(view.obstacle().isPresent())
<p class="banner">${view.obstacle().get()}</p>
@else
@template.assignment.deadline(assignment, view.progress())
<p class="muted">${view.rules().attemptsLeft().map(left -> Words.count(left, "attempt") + " left").orElse("Unlimited attempts")}. The check is free.</p>
@endif
`)
@template.assignment.history(page, assignment, view.progress().history(shown))
`)
