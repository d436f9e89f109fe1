@import stones.testcases.Words
@import stones.testcases.generate.Family
@import stones.web.suite.*
@param stones.web.http.Page page
@param stones.web.suite.NewSuiteRoutes.SuitesView view
@template.layout(page = page, title = view.owner().title(), content = @`
@if(view.owner().course().isPresent())@template.course.tabs(page, view.owner().course().get(), "Course suites")@else<h1>${view.owner().title()}</h1>@endif
@if(view.suites().isEmpty())
  <p class="empty">There are no suites here yet. Whatever you send is solved and shown to you before anything is stored.</p>
@else
  <ul class="cards">
    @for(StoredSuite suite : view.suites())
    <li><a class="card" href="${page.url(view.owner().path("/suites/" + suite.name()))}"><strong>${stones.testcases.Names.title(suite.name())}</strong><small>${suite.name()} · ${Words.count(suite.size(), "case")} · ${suite.practice() ? "open for practice" : "private"}</small></a></li>
    @endfor
  </ul>
@endif
@if(!view.orphaned().isEmpty())
  <h2>Suites of former instructors</h2>
  <p class="lead">Their owners can no longer reach these, so admins look after them.</p>
  <ul class="cards">
    @for(OrphanedSuite suite : view.orphaned())
    <li><a class="card" href="${page.url(suite.path(view.owner().caller()))}"><strong>${suite.name()}</strong><small>${suite.owner()} · ${Words.count(suite.size(), "case")} · ${suite.practice() ? "open for practice" : "private"}</small></a></li>
    @endfor
  </ul>
@endif
<h2>Add a suite</h2>
<div class="cards">
  <form method="post" action="${page.url(view.owner().path("/suites"))}" enctype="multipart/form-data" class="card" data-busy="Sending…" data-drop>
    <h3>From files</h3>
    @template.part.csrf(page)
    <label>Choose files, or drop them here
      <input type="file" name="file" multiple required>
      <small>.in and .ans files, zips or tar files, JSON, CSV, xlsx, or a test file with asserts. Up to 64 MiB.</small>
    </label>
    <button class="primary">Preview the files</button>
  </form>
  <form method="post" action="${page.url(view.owner().path("/suites"))}" enctype="multipart/form-data" class="card" data-busy="Sending…">
    <h3>From text</h3>
    @template.part.csrf(page)
    <label>Type grids, or paste a statement
      <textarea name="text" rows="6" required spellcheck="false" data-keep placeholder="Input: grid = [[1,1,0],[1,1,1],[1,2,1]]&#10;Output: 3">
${page.value("text")}</textarea>
    </label>
    <button>Preview the text</button>
  </form>
  <form method="post" action="${page.url(view.owner().path("/generate"))}" class="card" data-busy="Generating…">
    <h3>Generated</h3>
    @template.part.csrf(page)
    @template.part.select(page = page, name = "family", label = "Family", value = "traps", options = java.util.Arrays.stream(Family.values()).map(family -> stones.web.http.Choice.explained(family.id(), family.description())).toList())
    <div class="pair">
      @template.part.field(page = page, name = "rows", label = "Rows", type = "number", value = 5)
      @template.part.field(page = page, name = "columns", label = "Columns", type = "number", value = 5)
      @template.part.field(page = page, name = "count", label = "Cases", type = "number", value = 10)
      @template.part.field(page = page, name = "seed", label = "Seed", type = "number", value = 1)
    </div>
    <button>Preview the grids</button>
  </form>
</div>
`)
