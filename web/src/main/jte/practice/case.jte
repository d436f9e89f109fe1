@param stones.web.http.Page page
@param stones.web.practice.Practice.Placed placed
@param stones.web.board.Board board
@param String next
@template.layout(page = page, title = placed.shown().label(), content = @`
<p class="eyebrow"><a href="/practice/${placed.suite().name()}">${placed.suite().name()}</a> · case ${placed.place() + 1} of ${placed.suite().size()}</p>
<div class="heading">
  <h1>${placed.shown().label()}</h1>
  <a class="button" href="${next}">${placed.place() + 1 < placed.suite().size() ? "Next case" : "All cases"}</a>
</div>
@template.board.board(page = page, board = board, next = next)
`)
