@import stones.testcases.Words
@import stones.web.assignment.*
@import stones.web.grading.SectionWindow
@param stones.web.http.Page page
@param stones.web.assignment.SectionRoutes.SectionsView view
!{Assignment assignment = view.context().assignment(); java.time.ZoneId zone = assignment.course().zone();}
@template.layout(page = page, title = "Sections", content = @`
  @template.assignment.tabs(page, view.context(), "Sections")
  <p class="lead">A section with times of its own sees the assignment only from its own opening, and results wait for the last section. Everyone else has the assignment's times. All times are in ${zone.getId()}.</p>
  @if(view.sizes().isEmpty())<p class="empty">No student has a section. Import a roster with a Section column, or set it for each student on the roster.</p>@endif
  <div class="cards">
    @for(var each : view.sizes().entrySet())
      !{SectionWindow own = assignment.rules().sectionWindow(each.getKey()).orElse(null); var form = page.forFormWith("section", each.getKey());}
      <form method="post" class="card">
        <h2>${each.getKey()} <small>${Words.count(each.getValue(), "student")}</small></h2>
        @template.part.csrf(page)
        <input type="hidden" name="section" value="${each.getKey()}">
        @template.part.field(page = form, name = "opensAt", label = "Opens", type = "datetime-local", value = own == null ? "" : Times.typed(own.opensAt(), zone))
        @template.part.field(page = form, name = "dueAt", label = "Due", type = "datetime-local", value = own == null ? "" : Times.typed(own.dueAt(), zone), hint = "With both blank, it has the assignment's times.")
        @template.part.field(page = form, name = "closesAt", label = "Closes", type = "datetime-local", value = own == null ? "" : Times.typed(own.closesAt(), zone), hint = "Blank closes it when it is due.")
        <button>Preview<span class="unseen"> ${each.getKey()}</span></button>
      </form>
    @endfor
  </div>
`)
