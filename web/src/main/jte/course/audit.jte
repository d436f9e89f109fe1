@import stones.web.course.*
@param stones.web.http.Page page
@param Seat seat
@param java.util.List<Audit> entries
@param stones.web.http.Paging paging
@template.layout(page = page, title = "Audit log", content = @`
@template.course.crumb(seat.course())
<h1>Audit log</h1>
@template.part.table(label = "Changes", head = @`<th>When</th><th>Who</th><th>Concerns</th><th>What</th>`, body = @`
  @for(Audit entry : entries)<tr><td>@template.part.time(entry.madeAt(), seat.course().zone())</td><td>${entry.actor()}</td><td>${entry.assignment()} ${entry.student()}</td><td>${entry.summary()}</td></tr>@endfor
`)
@template.part.paging(paging)
`)
