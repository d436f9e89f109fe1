@param stones.web.suite.board.Board.Result result
@param stones.reference.Grid grid
@if(result.feedback() != null)
  <p class="banner ${result.feedback().accepted() ? "good" : "bad"}"><strong>${result.feedback().verdict().title()}</strong> ${result.feedback().message()}</p>
@endif
@if(result.hint() != null)<p class="banner"><strong>Hint</strong> ${result.hint().message()}</p>@endif
@if(result.remark() != null)<p class="banner">${result.remark()}</p>@endif
@if(result.lesson() != null)
  <div class="banner">
    <strong>An optimal solution takes ${stones.testcases.Words.count(result.lesson().optimum(), "move")}</strong>
    <pre translate="no" tabindex="0">${result.lesson().moves()}</pre>
    <p>${result.lesson().explanation()}</p>
    <pre translate="no" tabindex="0">@for(int cell = 0; cell < grid.cells(); cell++)${result.lesson().heights().get(cell)}${(cell + 1) % grid.columns() == 0 ? "\n" : "\t"}@endfor</pre>
  </div>
@endif
