@import java.util.List
@import stones.grader.language.Language
@import stones.grader.program.ProgramRulesReader
@import stones.web.assignment.AssignmentPages
@import stones.web.assignment.program.GroupsForm
@import stones.web.http.Choice
@param stones.web.http.Page page
@param stones.web.assignment.program.GroupsRoutes.GroupsView view
!{var assignment = view.context().assignment(); var rules = view.rules(); var form = page.editing(GroupsForm.values(rules));}
@template.layout(page = page, title = "Groups", content = @`
  @template.assignment.tabs(page, view.context(), "Groups")
  @if(view.rejudge().isPresent())@template.assignment.program.rejudge(page, view.context(), view.rejudge().get())@endif
  <p class="lead">A program earns a group's share if it is right on all of the group's grids within its time. The usual groups tell a search from dynamic programming, and that from a flow.</p>
  @template.assignment.program.groupTable(rules = rules)
  <form method="post" action="${page.url(assignment.path() + "/trial")}" enctype="multipart/form-data" class="card measure" data-busy="Sending…" data-drop>
    @template.part.csrf(page)
    <h2>Try your own solution</h2>
    <input type="hidden" name="groups" value="true">
    <label>A source file<input type="file" name="file" required><small>It is judged on these groups, and counts for nobody.</small></label>
    <button class="primary">Judge it</button>
  </form>
  <h2>Edit the groups</h2>
  <form method="post" class="measure">
    @template.part.csrf(form)
    @for(int i = 0; i < Math.min(rules.groups().size() + 1, ProgramRulesReader.MAX_GROUPS); i++)
      !{boolean isNew = i == rules.groups().size();}
      <details class="card" open="${!page.form().typed().names().isEmpty() && !form.value("name." + i).isEmpty()}">
        <summary>${isNew ? "Add a group" : rules.groups().get(i).name()}</summary>
        @template.part.field(page = form, name = "name." + i, label = "Name", hint = isNew ? "" : "Blank removes the group.")
        <div class="pair">
          @template.part.field(page = form, name = "share." + i, label = "Share, in percent", type = "number", hint = "The shares add up to 100.")
          @template.part.field(page = form, name = "seconds." + i, label = "CPU seconds", type = "number", hint = "For all its grids.")
        </div>
        @template.part.select(page = form, name = "suite." + i, label = "The cases of a suite", options = view.suites())
        @template.part.select(page = form, name = "family." + i, label = "And hidden grids, of the family", options = AssignmentPages.familyChoices(form.value("family." + i)))
        <div class="pair">
          @template.part.field(page = form, name = "rows." + i, label = "Rows", type = "number")
          @template.part.field(page = form, name = "columns." + i, label = "Columns", type = "number")
          @template.part.field(page = form, name = "count." + i, label = "Grids", type = "number")
          @template.part.field(page = form, name = "emptyCells." + i, label = "Empty cells", type = "number", hint = "Blank is any number.")
        </div>
      </details>
    @endfor
    <section class="card">
      @template.part.field(page = form, name = "memory", label = "Memory, in MiB", type = "number")
      @for(Language language : Language.values())@template.part.check(page = form, name = "language." + language.id(), label = language.title, checked = rules.languages().contains(language))@endfor
    </section>
    <p class="muted">Once there are programs, new grids or limits start a rejudge, and count when you have accepted its results.</p>
    @template.assignment.reasonAndPreview(page)
  </form>
  @if(view.rejudge().isEmpty())
    <h2>Judge again</h2>
    <p class="prose">This runs every program again on the same grids, as after a change of workers. You see whose grades would move before any does.</p>
    @template.part.button(page = page, action = assignment.path() + "/rejudge", label = "Judge all programs again")
  @endif
`)
