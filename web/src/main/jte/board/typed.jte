@param stones.web.http.Page page
@param stones.testcases.Case typed
@param stones.web.board.Board board
@template.layout(page = page, title = "Workbench", content = @`
<p class="eyebrow"><a href="/workbench">Workbench</a></p>
<h1>${typed.grid().size().toString()}, in ${stones.testcases.Words.count(typed.optimum(), "move")}</h1>
@template.board.board(page = page, board = board)
`)
