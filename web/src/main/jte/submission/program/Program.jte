@import stones.testcases.Words
@import stones.web.grading.*
@param stones.web.http.Page page
@param stones.web.submission.program.ProgramRoutes.ProgramView view
!{var assignment = view.context().assignment(); var program = view.program(); boolean staff = view.context().access().isStaff(); String path = assignment.path() + "/programs/" + program.id();}
@template.layout(page = page, title = "Program " + program.id(), content = @`
  @template.assignment.breadcrumb(page, assignment)
  <div class="heading">
    <h1>Program #${program.id()}@if(program.score() != null && program.judging().compileError() == null): ${program.score().toPlainString()} of 100@endif</h1>
    <div class="links">
      @if(staff)
        <a class="button" href="${page.url(assignment.path() + "/students/" + program.login())}">This student's work</a>
      @else
        <a href="${page.url(assignment.path())}">All your programs</a>
        @if(view.progress().isOpen())<a class="button" href="${page.url(assignment.path() + "/code")}">Code page</a><a class="button" href="${page.url(assignment.path() + "/programs")}">Send a file</a>@endif
      @endif
    </div>
  </div>
  @if(!staff)@template.assignment.clock(page, assignment, view.progress())@endif
  <p class="lead">From ${program.login()}, received @template.part.time(program.receivedAt(), assignment.course().zone()). That is the time that counts.</p>
  !{double penalty = 1 - assignment.settings().shareKept(program.daysLate());}
  @if(program.daysLate() > 0)<p class="banner warn">This program came ${Words.count(program.daysLate(), "day")} late@if(penalty > 0), and loses ${Points.percent(penalty)} of its score@endif.</p>@endif
  @if(program.queue().status().isInQueue())
    @template.submission.program.waiting(page, program.queue(), path)
  @elseif(program.judging() == null)
    <p class="banner warn">A fault in the judge has kept this program from being judged. It used no attempt. The course's staff have been told, and can have it judged again.</p>
  @else
    @if(program.score() == null && program.judging().compileError() == null)<p class="banner">It has been judged. The result is withheld until results are released.</p>@endif
    @template.submission.program.judging(page, program.judging(), assignment.round().rules())
  @endif
  @if(program.fault() != null)<p class="banner warn">The last fault: ${program.fault()}</p>@endif
  <h2>${program.fileName()}</h2>
  <pre translate="no" class="source" tabindex="0">${program.source()}</pre>
  @template.submission.question.thread(page, view.context(), path, program.login(), view.messages(), view.progress())
`)
