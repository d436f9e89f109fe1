@import stones.web.course.*
@param stones.web.http.Page page
@param stones.web.course.CourseRoutes.AuditView view
@template.layout(page = page, title = "Audit log", content = @`
@template.course.tabs(page, view.access(), "Audit log")
<ul class="rows">
  @for(AuditEntry entry : view.entries())
  <li><span>${entry.summary()}<br><small>By ${entry.actor()}@if(!entry.assignment().isEmpty()), in ${entry.assignment()}@endif@if(!entry.student().isEmpty()), for ${entry.student()}@endif · @template.part.time(entry.madeAt(), view.access().course().zone())</small></span></li>
  @endfor
</ul>
@template.part.paging(page, view.paging())
`)
