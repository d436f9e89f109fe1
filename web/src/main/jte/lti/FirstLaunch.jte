@param stones.web.http.Page page
@param stones.web.lti.launch.FirstLaunchRoutes.FirstLaunchView view
@template.layout(page = page, title = "Set up the course", width = "narrow", content = @`
<h1>Set up ${view.title().isEmpty() ? "this course" : view.title()}</h1>
<p class="lead">Your LMS course needs a course on the judge. You choose it once, and then your students can come in.</p>
@if(view.choices().taught().isEmpty())<p>If you already teach here under another account, <a href="${page.url("/account")}">link that account</a> first, and then open this link in the LMS again.</p>@endif
<form method="post" class="card" data-busy="Creating…">
  <h2>A new course</h2>
  @template.part.csrf(page)
  @template.part.field(page = page, name = "title", label = "Title", required = true, value = view.title())
  @template.part.field(page = page, name = "slug", label = "Short name", required = true, value = view.slug(), hint = "For its address, like algo-2027.")
  @template.part.select(page = page, name = "timeZone", label = "Time zone of its deadlines", options = view.zones(), value = view.zone())
  @if(!view.choices().taught().isEmpty())
    @if(view.choices().lastTerm().isPresent())<p>This LMS course is a copy of the one for ${view.choices().lastTerm().get().title()}. Its links will lead to the copies of those assignments.</p>@endif
    @template.part.select(page = page, name = "copyFrom", label = "Copy the assignments of", options = view.sources(), value = view.choices().lastTerm().map(course -> course.slug()).orElse(""))
    @template.part.field(page = page, name = "firstOpening", label = "The first copy opens", type = "datetime-local", hint = "Needed for copying. All other openings and deadlines move along with it.")
  @endif
  <button class="primary">Create the course</button>
</form>
@if(!view.unlinked().isEmpty())
<form method="post" class="card">
  <h2>Or a course that you already have</h2>
  @template.part.csrf(page)
  @template.part.select(page = page, name = "course", label = "Course", options = view.unlinked())
  <p class="muted">Everyone in the LMS course can then enter it: students as students, and teachers as instructors.</p>
  <button>Link this course</button>
</form>
@endif
`)
