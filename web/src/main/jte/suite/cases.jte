@import stones.testcases.*
@import stones.web.board.BoardRoutes
@param stones.web.http.Page page
@param java.util.List<Case> cases
<ul class="tiles">
  @for(Case each : cases)
  <li class="tile ${each.misstated() ? "wrong" : ""}">
    @template.part.thumbnail(each.grid())
    <strong>${each.label()}</strong>
    <span>@if(each.misstated())States ${each.stated()}, but takes @endif${Words.count(each.optimum(), "move")}</span>
    @if(each.grid().cells() <= BoardRoutes.MAX_LINKED_CELLS)<a href="${page.url(BoardRoutes.workbenchPath(each.grid()))}">Open<span class="unseen"> ${each.name()}</span></a>@endif
  </li>
  @endfor
</ul>
