@import stones.grader.answer.Expect
@import stones.reference.Grid
@import stones.testcases.Json
@import stones.web.suite.board.*
@import stones.web.http.Page
@param Page page
@param Board board
@param String next = ""
@param gg.jte.Content extra = null
@param boolean closed = false
!{Grid grid = board.grid(); Board.Result result = board.result(); boolean replay = board.mode() == Board.Mode.REPLAY; boolean count = board.expect() == Expect.COUNT;}
!{String answer = board.answer().isEmpty() ? page.value("answer") : board.answer(); boolean fits = Board.fitsInBox(answer);}
@if(!replay)
  <p class="goal">Leave exactly one stone in every cell, in as few moves as you can. A move carries one stone up, down, left or right.
    @if(board.isDrawn())Pick a stone, and then the cell that it goes to.@else This grid is too large to play by hand, so download it for a program.@endif
    @if(count)Only the number of moves is asked for.@endif
  </p>
@endif
<div class="board ${board.isDrawn() && grid.columns() > 20 ? "wide" : ""}" data-grid="${grid.toString()}" data-key="${board.key()}" data-mode="${board.mode()}" data-expect="${board.expect()}" data-next="${next.isEmpty() ? "" : page.url(next)}" data-result="${Json.text(result)}">
  <section class="stage" aria-label="Board">
    <div class="surface">
      @if(board.isDrawn())
        @template.suite.board.grid(grid)
      @else
        <label>The grid, ${grid.size().toString()}<textarea readonly rows="10" wrap="off">${stones.testcases.write.SuiteWriter.input(grid)}</textarea></label>
      @endif
    </div>
    <div class="controls">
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
    </div>
  </section>

  <form class="answer" method="post" action="${page.url(board.action())}" enctype="multipart/form-data">
    @template.part.csrf(page)
    @for(var field : board.hidden().entrySet())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
    @if(board.mode() == Board.Mode.PRACTICE)
      <p class="banner visiting" hidden>This is a shared position, and your own draft is kept.
        <button type="button" class="quiet" data-act="own-draft">Back to my draft</button><button type="button" class="quiet" data-act="adopt">Make this my draft</button>
      </p>
      <p class="solved-before" hidden><span class="tag good">✓ You have solved this case</span></p>
    @endif
    <div class="result" role="status">@template.suite.board.result(result, grid)</div>
    <label hidden="${!fits}">${replay ? "The answer" : count ? "The fewest number of moves" : board.expect() == Expect.SEQUENCE ? "Your moves" : "Your moves, or just how many"}
      <textarea name="${fits ? "answer" : null}" rows="${count ? 2 : 6}" spellcheck="false" autocapitalize="off" readonly="${replay}" placeholder="${count ? "A number" : "One move a line, like (0,0) -> (0,1)"}">
${fits ? answer : ""}</textarea>
    </label>
    <p class="banner long" hidden="${fits}">The answer is too long for the text box. All of it is kept@if(!replay), and is sent as it is. Reset clears it@endif.
      <button type="button" class="quiet" data-act="save-answer">Download it</button>
      <input type="hidden" name="${fits ? null : "answer"}" value="${fits ? "" : answer}">
    </p>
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
        @if(board.aids() && !count)<button name="do" value="hint">Hint</button>@endif
      </div>
    @endif
    @if(board.aids())
      <div class="actions">
        <button class="quiet" name="do" value="solution">Show an optimal solution</button>
        <button class="quiet" name="do" value="proof">Why can't it be shorter?</button>
      </div>
    @endif
    <div class="moves" hidden>
      <h2>Moves</h2>
      <ol translate="no"></ol>
      @if(!replay)
        <div class="actions">
          <button type="button" class="quiet" data-act="remove">Remove this move</button>
          <button type="button" class="quiet" data-act="cut">Remove all after it</button>
        </div>
      @endif
    </div>
    <div class="files">
      @if(!replay)<label>Or take the answer from a file<input type="file" name="file"></label>@endif
      <div class="actions exports" hidden>
        <span class="muted">The grid:</span>
        <button type="button" class="quiet" data-act="save-text">Download .in</button>
        <button type="button" class="quiet" data-act="save-json">Download .json</button>
        <button type="button" class="quiet" data-act="copy-text">Copy as text</button>
        <button type="button" class="quiet" data-act="copy-json">Copy as JSON</button>
        @if(board.mode() == Board.Mode.PRACTICE)<button type="button" class="quiet" data-act="share">Copy a link to this position</button>@endif
      </div>
      @if(board.isDrawn())<noscript><pre translate="no">${grid.toString()}</pre></noscript>@endif
    </div>
    @if(!replay)
      <details>
        <summary>Keys, and fixing a move</summary>
        <p>On a keyboard, the arrows choose a cell, Enter picks a stone up or puts it down, and the arrows carry it. A cell is (row, column), counted from 0.</p>
        <p>To fix a move, choose it in the list, remove it, and play the right one. The later moves are kept.</p>
      </details>
    @endif
  </form>
  <section class="lesson" aria-label="Lesson" hidden></section>
</div>
