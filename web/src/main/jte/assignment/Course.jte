@import stones.web.assignment.OverviewRoutes
@import stones.web.grading.*
@param stones.web.http.Page page
@param stones.web.assignment.OverviewRoutes.CourseView view
!{String path = view.access().course().path();}
@template.layout(page = page, title = view.access().course().title(), content = @`
<p class="eyebrow"><a href="${page.url("/courses")}">Courses</a></p>
<h1>${view.access().course().title()}</h1>
@if(view.access().isStaff())
<nav class="actions" aria-label="Course">
  @if(view.access().isInstructor())<a class="button primary" href="${page.url(path + "/new-assignment")}">New assignment</a>@endif
  <a class="button" href="${page.url(path + "/gradebook")}">Gradebook</a>
  <a class="button" href="${page.url(path + "/members")}">Roster</a>
  <a class="button" href="${page.url(path + "/questions")}">Questions</a>
      <a class="button" href="${page.url(path + "/lms")}">LMS</a>
  <a class="button" href="${page.url("/suites?course=" + view.access().course().slug())}">Course suites</a>
  <a class="button" href="${page.url(path + "/audit")}">Audit log</a>
  @if(view.access().isInstructor())<a class="button" href="${page.url(path + "/settings")}">Course settings</a>@endif
@if(page.isAdmin())<a class="button" href="${page.url(path + "/delete")}">Delete the course</a>@endif
</nav>
@endif
@if(view.assignments().isEmpty())<p class="empty">${view.access().isInstructor() ? "There are no assignments yet. Import the roster, then make one." : "Nothing is assigned yet."}</p>@endif
<ul class="cards">
  @for(OverviewRoutes.Listed each : view.assignments())
  <li><a class="card" href="${page.url(each.assignment().path())}">
    <strong>${each.assignment().settings().title()}</strong>
    <span>@if(each.progress().window().dueAt() == null)No deadline@else Due @template.part.time(each.progress().window().dueAt(), view.access().course().zone())@endif</span>
    <span><span class="tag ${each.progress().isOpen() ? "good" : ""}">${each.progress().status().title()}</span>
      @if(!view.access().isStaff())<small>${each.progress().grade().flatMap(Grade::points).map(points -> points.toPlainString() + " of " + Points.text(each.assignment().settings().points()) + " points").orElse(each.progress().answeredCases() + " of " + each.progress().cases().size() + " cases answered")}</small>@endif
    </span>
  </a></li>
  @endfor
</ul>
`)
