@import java.util.stream.Stream
@import stones.testcases.Words
@import stones.web.assignment.change.AssignmentGrades
@import stones.web.course.*
@import stones.web.report.gradebook.GradeBand
@import stones.web.http.Choice
@param stones.web.http.Page page
@param stones.web.report.gradebook.GradebookRoutes.GradebookView view
!{String sort = view.query().text("sort"); boolean hasSections = !view.filter().sections().isEmpty();}
@template.layout(page = page, title = "Gradebook", content = @`
  @template.course.tabs(page, view.access(), "Gradebook")
  @template.part.search(search = view.query().text("q"), filters = @`
    @template.part.section(view.filter())
    @template.part.select(page = page, name = "assignment", label = "Assignment", value = view.query().text("assignment"), options = Stream.concat(Stream.of(new Choice("", "All assignments")), view.whole().columns().stream().map(column -> new Choice(column.assignment().slug(), column.assignment().settings().title()))).toList())
    @template.part.select(page = page, name = "grade", label = "Grade", value = view.query().text("grade"), options = Stream.concat(Stream.of(new Choice("", "Any grade")), Stream.of(GradeBand.values()).map(band -> new Choice(band.id(), band.title()))).toList())
    @template.part.check(page = page, name = "behind", label = "Only who is behind", checked = view.query().flag("behind"))
  `)
  <div class="heading">
    <p class="actions key">@for(GradeBand band : GradeBand.values())<span class="score ${band.id()}">${band == GradeBand.MISSING ? "– " : ""}${band.title()}</span>@endfor</p>
    <a class="button primary" href="${page.url(view.access().course().path() + "/export" + view.exportQuery())}">Export</a>
  </div>
  @if(!view.addresses().isEmpty())
    <details class="measure">
      <summary>Copy their e-mail addresses (${Words.number(view.addresses().size())})</summary>
      <label>Students without an address are left out.<textarea rows="3" readonly>${String.join(", ", view.addresses())}</textarea></label>
      <button type="button" hidden data-copy="${String.join(", ", view.addresses())}">Copy</button>
    </details>
  @endif
  @if(view.students().isEmpty())
    <p class="empty">${view.whole().students().isEmpty() ? "The course has no students yet." : "Nobody matches."}</p>
  @else
    <div class="gradebook">@template.part.table(label = "Grades", head = @`
      @template.report.gradebook.heading(page, "Login", "login", sort, view.sortPath())
      @template.report.gradebook.heading(page, "Name", "name", sort, view.sortPath())
      @for(AssignmentGrades column : view.book().columns())@template.report.gradebook.heading(page, column.assignment().settings().title(), "a:" + column.assignment().slug(), sort, view.sortPath(), "of " + column.assignment().settings().maximum().toPlainString())@endfor
      @template.report.gradebook.heading(page, "Total", "total", sort, view.sortPath(), "of " + view.book().maximum().toPlainString())
      @template.report.gradebook.heading(page, "Missed", "missed", sort, view.sortPath())
      @template.report.gradebook.heading(page, "Last activity", "activity", sort, view.sortPath())
    `, body = @`
      @for(Member student : view.students())
        <tr>
          <th scope="row">${student.login()}</th>
          <td>${student.name()}@if(hasSections) <small>${student.section()}</small>@endif</td>
          @for(AssignmentGrades column : view.book().columns())
            !{GradeBand band = GradeBand.of(column, student);}
            <td><a class="score ${band.id()}" href="${page.url(column.assignment().path() + "/students/" + student.login())}">${band == GradeBand.MISSING ? "–" : column.of(student).text()}<span class="unseen">, ${band.title()}</span></a>@if(column.of(student).setByHand()) <span class="tag">by hand</span>@elseif(column.of(student).missed()) <span class="tag bad">missed</span>@endif</td>
          @endfor
          <td>${view.book().total(student).map(java.math.BigDecimal::toPlainString).orElse("")}</td>
          <td>${view.book().missed(student)}</td>
          <td>${view.book().lastActivity(student).map(time -> java.time.LocalDate.ofInstant(time, view.access().course().zone()).toString()).orElse("None")}</td>
        </tr>
      @endfor
    `)</div>
  @endif
  @template.part.paging(page, view.paging())
`)
