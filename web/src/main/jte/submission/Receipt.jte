@param stones.web.http.Page page
@param stones.web.submission.ReceiptRoutes.ReceiptView view
!{var assignment = view.context().assignment(); var submission = view.submission(); String caseName = submission.against().assignmentCase().name(); int revision = submission.against().revision().number();}
!{String path = assignment.path();}
@template.layout(page = page, title = "Submission " + submission.receipt().id(), content = @`
@template.assignment.breadcrumb(page, assignment)
<div class="heading">
  <h1>Submission #${submission.receipt().id()}</h1>
  <div class="links">
      @if(view.context().access().isStaff())
        <a class="button" href="${page.url(path + "/students/" + submission.login())}">This student's work</a>
      @else
        !{var next = view.progress().caseAfter(submission.against().assignmentCase());}
        @if(assignment.settings().scoreboard())<a href="${page.url(path + "/scoreboard")}">Scoreboard</a>@endif
        <a href="${page.url(path + "/cases/" + caseName)}">Back to the case</a>
        <a class="button primary" href="${page.url(path + next.map(each -> "/cases/" + each.name()).orElse(""))}">${next.isPresent() ? "Next case" : "All cases"}</a>
      @endif
    </div>
</div>
@if(!view.context().access().isStaff())@template.assignment.clock(page, assignment, view.progress())@endif
  <p class="lead">From ${submission.login()}, for ${submission.against().title()}@if(revision > 1) (revision ${revision})@endif, received @template.part.time(submission.receipt().receivedAt(), assignment.course().zone()).</p>
!{long daysLate = submission.receipt().daysLate(); double penalty = 1 - assignment.settings().shareKept(daysLate);}
@if(daysLate > 0)<p class="banner warn">This answer came ${stones.testcases.Words.count(daysLate, "day")} late@if(penalty > 0), and loses ${stones.web.grading.Points.percent(penalty)} of its score@endif.</p>@endif
@if(submission.receipt().creditWithdrawn())<p class="banner warn">Credit withdrawn: the grid was corrected after this answer, and answers to the old grid earn nothing. Any verdict below is for the old grid.</p>@endif
@template.suite.board.board(page = page, board = view.board())
  @if(view.source().isPresent())@template.submission.source(assignment, view.source().get())@endif
  @template.submission.question.thread(page, view.context(), path + "/submissions/" + submission.receipt().id(), submission.login(), view.messages(), view.progress())
`)
