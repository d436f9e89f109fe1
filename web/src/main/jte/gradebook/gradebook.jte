@import stones.web.course.*
@import stones.web.gradebook.*
@param stones.web.http.Page page
@param Seat seat
@param Gradebook book
@param java.util.List<Member> students
@param stones.web.http.Paging paging
@param String search
@param String sort
@param String sortLink
!{String export = seat.course().path() + "/gradebook.csv";}
@template.layout(page = page, title = "Gradebook", content = @`
@template.course.crumb(seat.course())
<div class="heading">
  <h1>Gradebook</h1>
  <div class="actions">
    <a class="button" href="${export}">Export CSV</a>
    <a class="button" href="${export}?layout=canvas">For Canvas</a>
    <a class="button" href="${export}?layout=moodle">For Moodle</a>
  </div>
</div>
@template.part.search(search)
@if(students.isEmpty())
<p class="empty">${book.students().isEmpty() ? "The course has no students yet." : "Nobody matches."}</p>
@else
@template.part.table(label = "Grades", head = @`
  @template.gradebook.heading("Login", "login", sort, sortLink)
  @template.gradebook.heading("Name", "name", sort, sortLink)
  @for(Column column : book.columns())@template.gradebook.heading(column.assignment().slug(), "a:" + column.assignment().slug(), sort, sortLink)@endfor
  @template.gradebook.heading("Total", "total", sort, sortLink)
`, body = @`
  @for(Member student : students)
  <tr>
    <th scope="row">${student.login()}</th>
    <td>${student.name()}</td>
    @for(Column column : book.columns())
    <td><a href="${column.assignment().path()}/students/${student.login()}">@if(column.grade(student).points().isEmpty())–<span class="unseen">nothing submitted</span>@else${column.grade(student).text()}@endif</a>@if(column.grade(student).override().isPresent()) <span class="tag">by hand</span>@endif</td>
    @endfor
    <td>${book.total(student).map(java.math.BigDecimal::toPlainString).orElse("")}</td>
  </tr>
  @endfor
`)
@endif
@template.part.paging(paging)
`)
