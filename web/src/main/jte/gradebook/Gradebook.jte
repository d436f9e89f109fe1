@import stones.web.course.*
@import stones.web.assignment.AssignmentGrades
@param stones.web.http.Page page
@param stones.web.gradebook.GradebookRoutes.GradebookView view

@template.layout(page = page, title = "Gradebook", content = @`
@template.course.breadcrumb(page, view.course())
<div class="heading">
  <h1>Gradebook</h1>
  <a class="button primary" href="${page.url(view.course().path() + "/export?" + view.filter().parameter())}">Export</a>
</div>
@template.part.search(view.search(), @`@template.part.section(view.filter())`)
@if(view.students().isEmpty())
<p class="empty">${view.book().students().isEmpty() ? "The course has no students yet." : "Nobody matches."}</p>
@else
@template.part.table(label = "Grades", head = @`
  @template.gradebook.heading(page, "Login", "login", view.sort(), view.sortPath())
  @template.gradebook.heading(page, "Name", "name", view.sort(), view.sortPath())
  @for(AssignmentGrades column : view.book().columns())@template.gradebook.heading(page, column.assignment().slug(), "a:" + column.assignment().slug(), view.sort(), view.sortPath())@endfor
  @template.gradebook.heading(page, "Total", "total", view.sort(), view.sortPath())
`, body = @`
  @for(Member student : view.students())
  <tr>
    <th scope="row">${student.login()}</th>
    <td>${student.name()}</td>
    @for(AssignmentGrades column : view.book().columns())
    <td><a href="${page.url(column.assignment().path() + "/students/" + student.login())}">@if(column.of(student).points().isEmpty())–<span class="unseen">nothing submitted</span>@else${column.of(student).text()}@endif</a>@if(column.of(student).setByHand()) <span class="tag">by hand</span>@endif</td>
    @endfor
    <td>${view.book().total(student).map(java.math.BigDecimal::toPlainString).orElse("")}</td>
  </tr>
  @endfor
`)
@endif
@template.part.paging(page, view.paging())
`)
