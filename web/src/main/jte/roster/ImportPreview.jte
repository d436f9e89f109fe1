@import stones.testcases.Words
@import stones.web.roster.RosterImport
@param stones.web.http.Page page
@param stones.web.roster.RosterImportRoutes.PreviewView view
@template.layout(page = page, title = "Roster preview", content = @`
@template.course.breadcrumb(page, view.course())
<h1>${view.report().added()} to add, ${view.report().updated()} to update, ${view.report().unchanged()} unchanged</h1>
@if(view.report().people().stream().anyMatch(line -> line.hasAccount() && line.change() == RosterImport.Change.ADDED))
<p class="banner warn">Some logins already have an account, and are marked below. Check that each is the person you mean. If one is in another instructor's course, a link that they were given there stops working, and a new one must come from an admin.</p>
@endif
@for(String warning : view.report().warnings())<p class="banner warn">${warning}</p>@endfor
  <form method="post" enctype="multipart/form-data" class="card" data-busy="Importing…">
  @template.part.csrf(page)
  <input type="hidden" name="text" value="${view.text()}">
  @if(!view.report().unlisted().isEmpty())
    <p>Not on this roster: ${String.join(", ", view.report().unlisted())}.</p>
    @template.part.check(page = page, name = "drop", label = "Drop the " + Words.count(view.report().unlisted().size(), "unlisted student") + ". Their work is kept.")
  @endif
  <button class="primary" name="confirm" value="true">Import</button>
</form>
@template.part.table(label = "People", head = @`<th>Login</th><th>Name</th><th>Will be</th>`, body = @`
  @for(RosterImport.Line line : view.report().people().stream().sorted(java.util.Comparator.comparing(RosterImport.Line::change)).toList())
  <tr><th scope="row">${line.login()}</th><td>${line.name()}</td><td>${line.change().id()} @if(line.hasAccount() && line.change() == RosterImport.Change.ADDED)<span class="tag bad">already has an account</span>@endif</td></tr>
  @endfor
`)
`)
