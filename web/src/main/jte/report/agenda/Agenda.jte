@import stones.web.course.CourseAccess
@param stones.web.http.Page page
@param stones.web.report.agenda.AgendaRoutes.AgendaView view
@template.layout(page = page, title = "Courses", content = @`
  <h1>Courses</h1>
  @if(view.courses().stream().anyMatch(CourseAccess::isStudent))
    <div data-live="${page.url("/news")}" data-pause="3000" data-quiet>@template.report.agenda.News(page, view.news())</div>
    <h2>Due</h2>
    @if(view.due().isEmpty())<p class="muted">Nothing is open just now.</p>@endif
    <ul class="rows due">
      @for(var each : view.due())
        !{var progress = each.progress();}
        <li>
          <span><a href="${page.url(each.assignment().path())}"><strong>${each.assignment().settings().title()}</strong></a> <small>${each.assignment().course().title()}</small><br>
            @template.assignment.due(each.assignment(), progress) @if(progress.daysLateNow() > 0)<span class="tag bad">late</span>@endif<br>
            <small>@template.assignment.standing(each.assignment(), progress)</small>
          </span>
          <progress aria-hidden="true" max="${progress.casesToAnswer().size()}" value="${progress.answeredCases()}"></progress>
        </li>
      @endfor
    </ul>
  @endif
  @if(view.courses().stream().anyMatch(CourseAccess::isStaff))
    <h2>Needs you</h2>
    @if(view.tasks().isEmpty())<p class="muted">No question, guest, refused grade or release is waiting.</p>@endif
    <ul class="rows">@for(var task : view.tasks())<li><a href="${page.url(task.path())}">${task.text()}</a><small>${task.course().title()}</small></li>@endfor</ul>
  @endif
  @if(view.courses().isEmpty())
    <p class="empty">${page.isAdmin() ? "There are no courses yet." : "You are in no course yet. Your instructor adds you, or gives you a link."}</p>
  @else
    <h2>All courses</h2>
    <ul class="cards">
      @for(CourseAccess access : view.courses())<li><a class="card" href="${page.url(access.course().path())}"><strong>${access.course().title()}</strong><small>You are ${access.role().inWords()}</small></a></li>@endfor
    </ul>
  @endif
  @if(page.isAdmin())
    <details open="${view.courses().isEmpty() || !page.error().isEmpty()}">
      <summary>New course</summary>
      <form method="post" action="${page.url("/courses")}" class="card measure">
        @template.part.csrf(page)
        @template.part.field(page = page, name = "title", label = "Title", required = true)
        @template.part.field(page = page, name = "slug", label = "Short name", required = true, hint = "For its address, like algo-2027.")
        @template.part.select(page = page, name = "timeZone", label = "Time zone of its deadlines", options = view.zones(), value = "UTC")
        <button class="primary">Create the course</button>
      </form>
    </details>
  @endif
`)
