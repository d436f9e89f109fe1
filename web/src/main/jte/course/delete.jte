@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.course.Course course
@param stones.web.course.Erasure erasure
@template.layout(page = page, title = "Delete " + course.title(), width = "narrow", content = @`
@template.course.crumb(course)
<h1>Delete this course</h1>
<p>This cannot be undone. <a href="${course.path()}/gradebook">Export the grades</a> first, if they are still needed. It deletes:</p>
<ul>
  <li>${Words.count(erasure.assignments(), "assignment")}, with ${Words.count(erasure.submissions(), "submission")} and all grades</li>
  <li>${Words.count(erasure.suites(), "suite")} of the course</li>
  <li>the roster of ${Words.count(erasure.members(), "member")}, and the audit log</li>
  <li>${Words.count(erasure.accounts(), "account")} that no other course or suite needs</li>
</ul>
<p>Backups that were made earlier still hold all of this.</p>
<form method="post" action="${course.path()}/delete" class="card">
  @template.part.csrf(page)
  @template.part.field(page = page, name = "confirm", label = "Type " + course.slug() + " to confirm", required = true)
  <button class="danger">Delete the course for good</button>
</form>
`)
