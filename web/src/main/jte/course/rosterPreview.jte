@import stones.testcases.Words
@import stones.web.course.*
@param stones.web.http.Page page
@param Seat seat
@param Import.Outcome outcome
@param String table
@template.layout(page = page, title = "Roster preview", content = @`
@template.course.crumb(seat.course())
<h1>${outcome.added()} to add, ${outcome.updated()} to update, ${outcome.unchanged()} unchanged</h1>
<form method="post" enctype="multipart/form-data" class="card" data-busy="Importing…">
  @template.part.csrf(page)
  <input type="hidden" name="text" value="${table}">
  @if(!outcome.unlisted().isEmpty())
    <p>Not on this roster: ${String.join(", ", outcome.unlisted())}.</p>
    @template.part.check(page = page, name = "drop", label = "Drop the " + Words.count(outcome.unlisted().size(), "unlisted student") + ". Their work is kept.")
  @endif
  <button class="primary" name="confirm" value="true">Import</button>
</form>
@template.part.table(label = "People", head = @`<th>Login</th><th>Name</th><th>Will be</th>`, body = @`
  @for(Import.Line line : outcome.people().stream().sorted(java.util.Comparator.comparing(Import.Line::change)).toList())
  <tr><th scope="row">${line.login()}</th><td>${line.name()}</td><td>${line.change().id()} @if(line.hasAccount() && line.change() == Import.Change.ADDED)<span class="tag bad">already has an account</span>@endif</td></tr>
  @endfor
`)
`)
