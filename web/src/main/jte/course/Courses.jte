@import stones.web.course.CourseAccess
@param stones.web.http.Page page
@param stones.web.course.CourseRoutes.CoursesView view
@template.layout(page = page, title = "Courses", content = @`
<h1>Courses</h1>
<div class="${page.isAdmin() ? "split" : ""}">
  @if(view.courses().isEmpty())
  <p class="empty">${page.isAdmin() ? "There are no courses yet." : "You are in no course yet. Your instructor adds you."}</p>
  @else
  <ul class="cards">
    @for(CourseAccess access : view.courses())<li><a class="card" href="${page.url(access.course().path())}"><strong>${access.course().title()}</strong><small>${access.course().slug()} · ${access.role().id()}</small></a></li>@endfor
  </ul>
  @endif
  @if(page.isAdmin())
  <form method="post" action="${page.url("/courses")}" class="card">
    <h2>New course</h2>
    @template.part.csrf(page)
    @template.part.field(page = page, name = "title", label = "Title", required = true)
    @template.part.field(page = page, name = "slug", label = "Short name", required = true, hint = "For its address, like algo-2027.")
    @template.part.select(page = page, name = "timeZone", label = "Time zone of its deadlines", options = view.zones(), value = "UTC")
    <button class="primary">Create the course</button>
  </form>
  @endif
</div>
`)
