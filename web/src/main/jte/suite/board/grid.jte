@param stones.reference.Grid grid
!{int side = Math.max(grid.rows(), grid.columns());}
<table translate="no" class="grid ${side <= 3 ? "huge" : side <= 5 ? "big" : side <= 8 ? "medium" : "small"}" aria-label="Stones on a grid of ${grid.size().toString()}">
  <tr><th scope="col"><span class="unseen">Row</span></th>@for(int column = 0; column < grid.columns(); column++)<th scope="col">${column}</th>@endfor</tr>
  @for(int row = 0; row < grid.rows(); row++)
  <tr><th scope="row">${row}</th>@for(int column = 0; column < grid.columns(); column++)!{int stones = grid.stones(row, column);}<td class="${stones == 0 ? "vacant" : stones == 1 ? "settled" : "surplus"}"><span class="pit">@for(int i = 0; i < Math.min(stones, 5); i++)<i></i>@endfor<b>${stones}</b></span></td>@endfor</tr>
  @endfor
</table>
