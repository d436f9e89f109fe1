@import stones.grader.answer.Expect
@import stones.reference.Grid
@import stones.testcases.Json
@import stones.web.board.*
@import stones.web.http.Page
@param Page page
@param Board board
@param String next = ""
@param gg.jte.Content extra = null
@param boolean closed = false
!{Grid grid = board.grid(); Board.Result result = board.result(); boolean replay = board.mode() == Board.Mode.REPLAY;}
<div class="board" data-grid="${grid.toString()}" data-key="${board.key()}" data-mode="${board.mode()}" data-expect="${board.expect()}" data-next="${next.isEmpty() ? "" : page.url(next)}" data-result="${Json.text(result)}">
  <section class="stage" aria-label="Board">
    <div class="surface">
      @if(board.isDrawn())
        @template.board.grid(grid)
      @else
        <label>The grid, ${grid.size().toString()}<textarea readonly rows="10" wrap="off">${stones.testcases.write.SuiteWriter.input(grid)}</textarea></label>
      @endif
    </div>
    <div class="tools" hidden>
      <span class="counter"></span>
      @if(!replay)
      <button type="button" data-act="undo">Undo</button>
      <button type="button" data-act="redo">Redo</button>
      <button type="button" data-act="reset">Reset</button>
      @endif
    </div>
    <p class="said" role="status"></p>
    <div class="player"></div>
  </section>

  <form class="answer" method="post" action="${page.url(board.action())}" enctype="multipart/form-data">
    @template.part.csrf(page)
    @for(var field : board.hidden().entrySet())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
    <div class="result" role="status">@template.board.result(result, grid)</div>
    <label>${replay ? "The answer" : board.expect() == Expect.COUNT ? "The fewest number of moves" : board.expect() == Expect.SEQUENCE ? "Your moves" : "Your moves, or just how many"}
      <textarea name="answer" rows="${board.expect() == Expect.COUNT ? 2 : 6}" spellcheck="false" autocapitalize="off" readonly="${replay}" placeholder="${board.expect() == Expect.COUNT ? "A number" : "One move a line, like (0,0) -> (0,1)"}">
${board.answer().isEmpty() ? page.value("answer") : board.answer()}</textarea>
    </label>
    <p class="reading"></p>
    ${extra}
    @if(!replay)
    <div class="actions">
      @if(board.mode() == Board.Mode.GRADED)
        <button class="primary" formaction="${page.url(board.action() + "/submit")}" disabled="${closed}">Submit</button>
        <button name="do" value="check">Check the format and rules</button>
      @else
        <button class="primary" name="do" value="check">Check</button>
      @endif
      @if(board.aids() && board.expect() != Expect.COUNT)<button name="do" value="hint">Hint</button>@endif
    </div>
    @endif
    @if(board.aids())
    <div class="actions">
      <button class="quiet" name="do" value="solution">Show an optimal solution</button>
      <button class="quiet" name="do" value="proof">Why can't it be shorter?</button>
    </div>
    @endif
    <div class="moves" hidden><h2>Moves</h2><ol></ol></div>
    <details>
      <summary>${replay ? "Copy the grid" : "Keys, files and sharing"}</summary>
      @if(!replay)
      <p>Pick a stone and then a neighbouring cell, or drag it. On a keyboard, the arrows choose a cell, Enter picks a stone up or puts it down, and the arrows carry it. A cell is (row, column), counted from 0.</p>
      <label>Or take the answer from a file<input type="file" name="file"></label>
      @endif
      <div class="actions exports" hidden>
        <button type="button" data-act="copy-text">Copy grid as text</button>
        <button type="button" data-act="copy-json">Copy grid as JSON</button>
        <button type="button" data-act="save-text">Download .in</button>
        <button type="button" data-act="save-json">Download .json</button>
        @if(board.mode() == Board.Mode.PRACTICE)<button type="button" data-act="share">Copy a link to this position</button>@endif
      </div>
      @if(board.isDrawn())<noscript><pre>${grid.toString()}</pre></noscript>@endif
    </details>
  </form>
  <section class="lesson" aria-label="Lesson" hidden></section>
</div>
