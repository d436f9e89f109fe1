@import stones.web.grading.Scoreboard
@param stones.web.http.Page page
@param stones.web.report.contest.ScoreboardRoutes.RowsView view
!{boolean byLength = view.standings().scoring() == Scoreboard.Scoring.BY_LENGTH; boolean byGroups = view.standings().scoring() == Scoreboard.Scoring.BY_GROUPS;}
<div id="standings" data-part>
  @if(view.standings().frozen())<p class="banner warn">The board is frozen. Others' later results appear when the results are released.</p>@endif
  @if(view.rows().isEmpty())
    <p class="empty">Nobody has answered yet.</p>
  @else
    @template.part.table(label = "Standings", head = @`<th>Rank</th><th>Name</th><th>${byGroups ? "Score" : "Solved"}</th><th>${byLength ? "Score" : "Minutes"}</th>`, body = @`
      @for(Scoreboard.Row row : view.rows())
        <tr class="${row.id() == view.viewer() ? "own" : null}">
          <td>${row.rank()}</td>
          <th scope="row"><bdi>${row.name()}</bdi>@if(row.id() == view.viewer()) <span class="tag good">you</span>@endif</th>
          <td>${byGroups ? row.score().toPlainString() : String.valueOf(row.solved())}</td>
          <td>${byLength ? row.score().toPlainString() : String.valueOf(row.minutes())}</td>
        </tr>
      @endfor
    `)
    @template.part.paging(page, view.paging())
  @endif
</div>
