@import stones.web.submission.Desk
@param stones.web.http.Page page
@param Desk desk
@param Desk.Entry entry
@param String login
@param stones.web.board.Board board
@param boolean staff
!{String path = desk.assignment().path();}
@template.layout(page = page, title = "Submission " + entry.id(), content = @`
@template.assignment.crumb(desk.assignment())
<div class="heading">
  <h1>Submission #${entry.id()}</h1>
  <div class="actions">
    @if(staff)<a class="button" href="${path}/students/${login}">This student's work</a>
    @else<a class="button" href="${path}/cases/${entry.caseName()}">Back to the case</a><a class="button" href="${path}">All cases</a>@endif
  </div>
</div>
<p class="lead">From ${login}, for ${entry.caseName()}@if(entry.revision() > 1) (revision ${entry.revision()})@endif, received @template.part.time(entry.receivedAt(), desk.assignment().course().zone()).</p>
@template.board.board(page = page, board = board)
`)
