@import stones.web.course.*
@param stones.web.http.Page page
@param Seat seat
@param java.util.List<Audit> entries
@param stones.web.http.Paging paging
@template.layout(page = page, title = "Audit log", content = @`
@template.course.crumb(seat.course())
<h1>Audit log</h1>
<ul class="rows">
  @for(Audit entry : entries)
  <li><span>${entry.summary()}<br><small>By ${entry.actor()}@if(!entry.assignment().isEmpty()), in ${entry.assignment()}@endif@if(!entry.student().isEmpty()), for ${entry.student()}@endif · @template.part.time(entry.madeAt(), seat.course().zone())</small></span></li>
  @endfor
</ul>
@template.part.paging(paging)
`)
