@import stones.web.course.*
@param stones.web.http.Page page
@param stones.web.course.CourseRoutes.AuditView view
@template.layout(page = page, title = "Audit log", content = @`
@template.course.breadcrumb(page, view.course())
<h1>Audit log</h1>
<ul class="rows">
  @for(AuditEntry entry : view.entries())
  <li><span>${entry.summary()}<br><small>By ${entry.actor()}@if(!entry.assignment().isEmpty()), in ${entry.assignment()}@endif@if(!entry.student().isEmpty()), for ${entry.student()}@endif · @template.part.time(entry.madeAt(), view.course().zone())</small></span></li>
  @endfor
</ul>
@template.part.paging(page, view.paging())
`)
