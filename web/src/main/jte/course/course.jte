@import stones.web.assignment.Points
@import stones.web.submission.*
@param stones.web.http.Page page
@param stones.web.course.Seat seat
@param java.util.List<Desk> desks
!{String path = seat.course().path();}
@template.layout(page = page, title = seat.course().title(), content = @`
<p class="eyebrow"><a href="/courses">Courses</a></p>
<h1>${seat.course().title()}</h1>
@if(seat.isStaff())
<nav class="actions" aria-label="Course">
  @if(seat.isInstructor())<a class="button primary" href="${path}/new-assignment">New assignment</a>@endif
  <a class="button" href="${path}/gradebook">Gradebook</a>
  <a class="button" href="${path}/members">Roster</a>
  <a class="button" href="/suites?course=${seat.course().slug()}">Course suites</a>
  <a class="button" href="${path}/audit">Audit log</a>
  @if(page.isAdmin())<a class="button" href="${path}/delete">Delete the course</a>@endif
</nav>
@endif
@if(desks.isEmpty())<p class="empty">${seat.isInstructor() ? "There are no assignments yet. Import the roster, then make one." : "Nothing is assigned yet."}</p>@endif
<ul class="cards">
  @for(Desk desk : desks)
  <li><a class="card" href="${desk.assignment().path()}">
    <strong>${desk.assignment().policy().title()}</strong>
    <span>@if(desk.window().dueAt() == null)No deadline@else Due @template.part.time(desk.window().dueAt(), seat.course().zone())@endif</span>
    <span><span class="tag ${desk.isOpen() ? "good" : ""}">${desk.status()}</span>
      @if(!seat.isStaff())<small>${desk.grade().flatMap(Grade::points).map(points -> points.toPlainString() + " of " + Points.text(desk.assignment().policy().points()) + " points").orElse(desk.answeredCases() + " of " + desk.slots().size() + " cases answered")}</small>@endif
    </span>
  </a></li>
  @endfor
</ul>
`)
