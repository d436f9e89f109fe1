@import java.time.*
@import stones.testcases.Words
@import stones.web.assignment.Assignment
@import stones.web.assignment.Markdown
@import stones.web.common.Times
@import stones.web.grading.*
@param stones.web.http.Page page
@param stones.web.report.overview.OverviewRoutes.StartView view
!{Assignment assignment = view.context().assignment(); StudentProgress progress = view.progress(); Window window = progress.window(); }
@template.layout(page = page, title = assignment.settings().title(), width = "narrow", content = @`
  @template.course.breadcrumb(page, assignment.course())
  <h1>${assignment.settings().title()}</h1>
  @if(view.context().access().isStaff())<p class="banner">${progress.showsAssignment() ? "This is what the student sees before they start." : "The student does not see this assignment yet."}</p>@endif
  @template.assignment.clock(page, assignment, progress)
@template.assignment.facts(assignment, progress)
  <div class="prose">$unsafe{Markdown.html(assignment.settings().instructions(), page::url)}</div>
  @if(progress.status() == StudentProgress.Status.NOT_STARTED)
    !{Duration length = window.timeLimit().length();}
  <form method="post" action="${page.url(assignment.path() + "/start")}" class="card" data-busy="Starting…">
      @template.part.csrf(page)
      <h2>You have ${Times.length(length)} for ${assignment.takesPrograms() ? "your program" : Words.count(progress.casesToAnswer().size(), "case")}</h2>
      <p>Your clock starts when you press Start. It keeps running if you close the page, and only what you have submitted by its end counts.</p>
      @if(window.closesAt() != null)
        <p>It ends at the closing time at the latest, on @template.part.time(window.closesAt(), assignment.course().zone()).</p>
        <p class="banner warn" hidden="${progress.millisUntilClosed().orElseThrow() > length.toMillis()}" data-after="closed" data-early="${length.toMillis()}">The closing time is near, so you will have less than the full time.</p>
      @endif
      <button class="primary" disabled="${!view.context().access().isStudent()}">Start</button>
    </form>
  @elseif(progress.status() == StudentProgress.Status.CLOSED)
    <p class="banner">This assignment closed before you started it.</p>
  @endif
  @template.assignment.release(assignment, progress, false)
  @if(assignment.settings().scoreboard() && view.context().access().seesScoreboards())<p><a href="${page.url(assignment.path() + "/scoreboard")}">Scoreboard</a></p>@endif
!{var score = progress.grade().flatMap(stones.web.grading.Grade::points).filter(points -> progress.showsScore());}
@if(score.isPresent())<p>Your score so far is ${score.get().toPlainString()} of ${assignment.settings().maximum().toPlainString()}.</p>@endif
@template.assignment.history(page, assignment, view.history())
@template.submission.question.ask(page, view.context())
`)
