@import java.util.List
@import java.util.stream.Stream
@param stones.web.http.Page page
@param stones.web.course.Seat seat
@param List<String> suites
@template.layout(page = page, title = "New assignment", width = "narrow", content = @`
@template.course.crumb(seat.course())
<h1>New assignment</h1>
<form method="post" data-busy="Creating…">
  @template.part.csrf(page)
  <section class="card">
    <h2>Cases</h2>
    @template.part.field(page = page, name = "slug", label = "Short name", required = true, hint = "For its address and its gradebook column, like hw-1.")
    @template.part.select(page = page, name = "suite", label = "The same suite for everyone", options = Stream.concat(Stream.of(""), suites.stream()).toList())
    @template.part.select(page = page, name = "variants.family", label = "Or each student's own grids, of the family", options = List.of("", "traps: greedy fails on them", "scatter: each stone on a random cell", "piles: a few random piles", "blobs: five clouds of stones"))
    <div class="pair">
      @template.part.field(page = page, name = "variants.rows", label = "Rows", type = "number", value = 6)
      @template.part.field(page = page, name = "variants.columns", label = "Columns", type = "number", value = 6)
      @template.part.field(page = page, name = "variants.count", label = "Grids a student", type = "number", value = 5)
    </div>
  </section>
  @template.assignment.settings(page = page, zone = seat.course().zone())
  <button class="primary">Create the assignment</button>
</form>
`)
