@param stones.web.http.Page page
@param stones.web.submission.ReceiptRoutes.ReceiptView view
!{var assignment = view.context().assignment(); var submission = view.submission(); String caseName = submission.against().assignmentCase().name(); int revision = submission.against().revision().number();}
!{String path = assignment.path();}
@template.layout(page = page, title = "Submission " + submission.receipt().id(), content = @`
@template.assignment.breadcrumb(page, assignment)
<div class="heading">
  <h1>Submission #${submission.receipt().id()}</h1>
  <div class="actions">
    @if(view.context().access().isStaff())<a class="button" href="${page.url(path + "/students/" + submission.login())}">This student's work</a>
    @else<a class="button" href="${page.url(path + "/cases/" + caseName)}">Back to the case</a><a class="button" href="${page.url(path)}">All cases</a>@endif
  </div>
</div>
<p class="lead">From ${submission.login()}, for ${caseName}@if(revision > 1) (revision ${revision})@endif, received @template.part.time(submission.receipt().receivedAt(), assignment.course().zone()).</p>
@template.board.board(page = page, board = view.board())
`)
