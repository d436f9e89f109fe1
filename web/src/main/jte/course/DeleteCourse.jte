@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.course.CourseRoutes.DeletionView view
@template.layout(page = page, title = "Delete " + view.course().title(), width = "narrow", content = @`
@template.course.breadcrumb(page, view.course())
<h1>Delete this course</h1>
<p>This cannot be undone. <a href="${page.url(view.course().path() + "/gradebook")}">Export the grades</a> first, if they are still needed. It deletes:</p>
<ul>
  <li>${Words.count(view.contents().assignments(), "assignment")}, with ${Words.count(view.contents().submissions(), "submission")} and all grades</li>
  <li>${Words.count(view.contents().suites(), "suite")} of the course</li>
  <li>the roster of ${Words.count(view.contents().members(), "member")}, and the audit log</li>
  <li>${Words.count(view.contents().accounts(), "account")} that no other course or suite needs</li>
</ul>
@for(String suite : view.contents().publicSuites())<p class="banner warn">The suite ${suite} is open to anyone for practice, and goes with the course. To keep it, download it first.</p>@endfor
<p>Backups that were made earlier still hold all of this.</p>
<form method="post" action="${page.url(view.course().path() + "/delete")}" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "confirm", label = "Type " + view.course().slug() + " to confirm", required = true)
  <button class="danger">Delete the course for good</button>
</form>
`)
