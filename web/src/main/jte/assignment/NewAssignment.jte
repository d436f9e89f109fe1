@import stones.grader.program.ProgramRules
@import stones.web.assignment.AssignmentPages
@param stones.web.http.Page page
@param AssignmentPages.NewView view
@template.layout(page = page, title = "New assignment", width = "narrow", content = @`
@template.course.breadcrumb(page, view.course())
<h1>New assignment</h1>
<nav class="tabs" aria-label="Kind of assignment">
  <a href="?program=true" aria-current="${view.takesPrograms() ? "page" : null}">Students send a program</a>
  <a href="?" aria-current="${view.takesPrograms() ? null : "page"}">Students send answers</a>
</nav>
@if(!view.takesPrograms())<p class="banner">Any solver can answer an assignment of counts or moves, also the one that comes with this judge. To grade what students have programmed, choose <a href="?program=true">Students send a program</a>.</p>@endif
<form method="post" data-busy="Creating…">
  @template.part.csrf(page)
  <section class="card">
    <h2>${view.takesPrograms() ? "Hidden grids" : "Cases"}</h2>
    @template.part.field(page = page, name = "slug", label = "Short name", required = true, hint = "For its address and its gradebook column, like hw-1.")
    @if(view.takesPrograms())
      <input type="hidden" name="program" value="{}">
      @template.assignment.program.groupTable(rules = ProgramRules.USUAL)
      <p class="muted">A search passes the first group, dynamic programming the second too, and a flow all three. Afterwards you can try your own solution, and edit the groups.</p>
    @else
      @template.part.select(page = page, name = "suite", label = "The same suite for everyone", options = view.suites())
      @template.part.select(page = page, name = "variants.family", label = "Or each student's own grids, of the family", options = AssignmentPages.familyChoices(""))
      <div class="pair">
        @template.part.field(page = page, name = "variants.rows", label = "Rows", type = "number", value = 6)
        @template.part.field(page = page, name = "variants.columns", label = "Columns", type = "number", value = 6)
        @template.part.field(page = page, name = "variants.count", label = "Grids per student", type = "number", value = 8)
      </div>
    @endif
  </section>
  @template.assignment.settingsFields(page = page, zone = view.course().zone(), isNew = true, takesPrograms = view.takesPrograms())
  <button class="primary">Create the assignment</button>
</form>
`)
