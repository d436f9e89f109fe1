@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.reference.Grid grid
@param long optimum
@param String returned
@param String message
@param String printed = ""
@param String summary = ""
<div class="banner bad" data-failed-grid="${grid.toString()}">
  <strong>It fails on ${grid.cells() <= 36 ? grid.toString() : "this grid of " + grid.size()}</strong>
  <p>The optimum is ${Words.count(optimum, "move")}@if(returned != null), and your function returned ${Words.line(returned, 200)}@endif.</p>
  @if(message.contains("\n"))<pre translate="no" class="source" tabindex="0">${message}</pre>@else<p>${message}</p>@endif
  @if(!summary.isEmpty())<p>${summary}</p>@endif
  @if(!printed.isEmpty())<p>On this grid it printed:</p><pre translate="no" class="source" tabindex="0">${printed}</pre>@endif
</div>
<div data-failure>@template.suite.board.board(page = page, board = stones.web.submission.code.FailureBoard.of(grid, optimum, returned))</div>
