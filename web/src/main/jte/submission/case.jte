@param stones.web.http.Page page
@param stones.web.submission.Desk desk
@param stones.web.assignment.Slot slot
@param stones.web.board.Board board
@param String obstacle
@template.layout(page = page, title = slot.label(), content = @`
@template.assignment.crumb(desk.assignment())
<h1>${slot.label()}</h1>
@if(!board.hidden().get("revision").equals("1"))<p class="banner">This grid has been corrected, and is at revision ${board.hidden().get("revision")}.</p>@endif
@template.board.board(page = page, board = board, closed = !obstacle.isEmpty(), extra = @`
  @if(!obstacle.isEmpty())
    <p class="banner">${obstacle}</p>
  @else
    @template.submission.penalty(desk)
    <p class="muted">${desk.attemptsLeft(slot).map(left -> stones.testcases.Words.count(left, "attempt") + " left").orElse("Unlimited attempts")}. The check is free.</p>
  @endif
`)
@template.submission.history(desk, desk.history(slot))
`)
