@import stones.web.assignment.OverviewRoutes
@param stones.web.http.Page page
@param stones.web.assignment.OverviewRoutes.CourseView view
@template.layout(page = page, title = view.access().course().title(), content = @`
  @template.course.tabs(page, view.access(), "Assignments")
  @if(view.access().isInstructor())<p><a class="button primary" href="${page.url(view.access().course().path() + "/new-assignment")}">New assignment</a></p>@endif
  @if(view.assignments().isEmpty())<p class="empty">${view.access().isInstructor() ? "There are no assignments yet. Import the roster, then make one." : "Nothing is assigned yet."}</p>@endif
  <ul class="cards">
    @for(OverviewRoutes.Listed each : view.assignments())
      <li><a class="card" href="${page.url(each.assignment().path())}">
        <strong>${each.assignment().settings().title()}</strong>
        <span>@template.assignment.due(each.assignment(), each.progress())</span>
        <span><span class="tag ${each.progress().takesWork() ? "good" : ""}">${view.access().isStaff() && each.progress().takesWork() ? "Open" : each.progress().status().title()}</span>
          @if(!view.access().isStaff())<small>@template.assignment.standing(each.assignment(), each.progress())</small>@endif
        </span>
      </a></li>
    @endfor
  </ul>
`)
