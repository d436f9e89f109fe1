@param stones.reference.Grid grid
@if(grid.rows() <= 12 && grid.columns() <= 12)
<span translate="no" class="thumb ${Math.max(grid.rows(), grid.columns()) > 6 ? "dense" : ""}" role="img" aria-label="${grid.toString()}">@for(int[] row : grid.toMatrix())<span>@for(int stones : row)<b class="${stones == 0 ? "vacant" : stones == 1 ? "settled" : "surplus"}">${stones}</b>@endfor</span>@endfor</span>
@else
<span class="thumb large">${grid.size().toString()}</span>
@endif
