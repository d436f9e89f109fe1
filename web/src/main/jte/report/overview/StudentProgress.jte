@import stones.web.assignment.Assignment
@import stones.web.assignment.Markdown
@import stones.web.assignment.Titles
@import stones.web.grading.*
@import stones.web.course.*
@param stones.web.http.Page page
@param stones.web.report.overview.OverviewRoutes.ProgressView view
!{Assignment assignment = view.context().assignment(); StudentProgress progress = view.progress(); CourseAccess access = view.context().access(); String path = assignment.path();}
@template.layout(page = page, title = assignment.settings().title(), content = @`
@if(access.isStaff())@template.assignment.breadcrumb(page, assignment)@else@template.course.breadcrumb(page, access.course())@endif
<h1>${view.student().map(who -> who.login() + " " + who.name()).orElse(assignment.settings().title())}</h1>
@if(view.student().filter(Member::dropped).isPresent())
  <div class="banner warn"><p>This student has been dropped, and is in no gradebook or export.</p>@if(access.isInstructor())@template.roster.bringBack(page, access.course(), view.student().get())@endif</div>
@endif
@if(view.asStudent() && access.isStaff())<p class="banner">This is what ${view.student().map(Member::login).orElse("a student who has not started")} sees.</p>@endif
@if(view.student().isEmpty())@template.assignment.clock(page, assignment, progress)@endif
  @template.assignment.facts(assignment, progress, view.student().isPresent() && !view.asStudent())
@template.assignment.release(assignment, progress, false)
@if(view.student().isPresent())
  <div class="actions">
    <a class="button" href="${page.url(path + "/students/" + view.student().get().login() + "?asStudent=" + (!view.asStudent()))}">${view.asStudent() ? "View as staff" : "View as this student"}</a>
    @if(access.isTrusted())<a class="button" href="${page.url(path + "/students/" + view.student().get().login() + "/adjust")}">${access.isInstructor() ? "Extend or override" : "Extend"}</a>@endif
  </div>
@else
  <div class="prose">$unsafe{Markdown.html(assignment.settings().instructions(), page::url)}</div>
  @template.assignment.deadline(assignment, progress, true)
  @if(assignment.takesPrograms())
    <div class="links">
      @if(progress.isOpen())<a class="button primary" href="${page.url(path + "/code")}">Write it on the Code page</a>@endif
      @if(assignment.settings().scoreboard() && access.seesScoreboards())<a href="${page.url(path + "/scoreboard")}">Scoreboard</a>@endif
    </div>
    @if(progress.isOpen())@template.submission.program.sendForm(page, view.context(), progress)@endif
  @else
    !{AssignmentCase unanswered = progress.unansweredCases().stream().findFirst().orElse(null);}
    <div class="links">
      @if(progress.isOpen() && unanswered != null)<a class="button primary" href="${page.url(path + "/cases/" + unanswered.name())}">Answer ${Titles.of(unanswered)}</a>@endif
      @if(assignment.settings().scoreboard() && access.seesScoreboards())<a href="${page.url(path + "/scoreboard")}">Scoreboard</a>@endif
      @if(progress.isOpen())<a href="${page.url(path + "/code")}">Answer with a function</a><a href="${page.url(path + "/answers")}">Upload all answers</a>@endif
      <a href="${page.url(path + "/grids.zip")}">Download all grids</a>
      <a href="${page.url("/starters.zip")}">Starter programs</a>
    </div>
  @endif
@endif
@if(assignment.settings().asksForSource() && !assignment.takesPrograms() && view.source().isEmpty())
    <p class="banner warn">This assignment asks for the source of a program, and none has been sent.@if(view.student().isEmpty() && progress.isOpen()) Answer with a function, or upload the file.@endif</p>
  @endif
  @for(var question : view.questions())<p><a href="${page.url(question.path())}">Question on ${question.submission() == null ? "the assignment" : "submission #" + question.submission()}</a> <span class="tag">${question.state().title()}</span></p>@endfor
@if(assignment.takesPrograms())@template.report.overview.programs(page, view)@else@template.report.overview.answers(page, view)@endif
@if(view.source().isPresent())@template.submission.source(assignment, view.source().get())@endif
  @if(!view.changes().isEmpty())
  <h2>Changes</h2>
  <ul class="rows">@for(AuditEntry change : view.changes())<li><span>${change.summary()} <small>@template.part.time(change.madeAt(), access.course().zone())</small></span></li>@endfor</ul>
@endif
@template.assignment.history(page, assignment, view.history())
@template.submission.question.ask(page, view.context())
`)
