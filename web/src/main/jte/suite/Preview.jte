@import stones.reference.Grid
@import stones.reference.wrong.WrongApproach
@import stones.testcases.*
@import stones.testcases.report.*
@param stones.web.http.Page page
@param stones.web.suite.NewSuiteRoutes.PreviewView view
!{Report report = view.report(); Strength strength = report.strength();}
@template.layout(page = page, title = "Preview", content = @`
<p class="eyebrow"><a href="${page.url(view.owner().path("/suites"))}">${view.owner().title()}</a> · nothing is stored yet</p>
<h1>${Words.count(report.cases().size(), "case")}, ${report.problems().isEmpty() ? "no problems" : Words.count(report.problemCount(), "problem")}</h1>
<div class="split">
  <div>
    @if(!report.problems().isEmpty())
    <section class="banner bad">
      <h2>Problems</h2>
      <ul>@for(Problem problem : report.problems())<li><code>${problem.place()}</code> ${problem.message()}</li>@endfor</ul>
      @if(report.moreProblems() > 0)<p>And ${Words.number(report.moreProblems())} more.</p>@endif
    </section>
    @endif
    @if(!report.cases().isEmpty())
    <section class="banner ${strength.uncaught().isEmpty() ? "good" : "warn"}">
      <h2>Strength</h2>
      @if(!strength.uncaught().isEmpty())
        <p>A wrong program passes ${strength.untried() > 0 ? "every case that was tried" : "this whole suite"} if, in that program:</p>
        <ul>@for(WrongApproach approach : strength.uncaught())<li>${approach.description()}</li>@endfor</ul>
        <p>These grids would catch them:</p>
        <p class="actions">@for(Grid grid : strength.suggestions())@template.part.thumbnail(grid)@endfor</p>
      @elseif(strength.untried() == 0)
        <p>The suite catches every known wrong approach.</p>
      @endif
      @if(strength.untried() > 0)<p>${Words.count(strength.untried(), "large grid")} skipped for the slower wrong approaches, to save time.</p>@endif
    </section>
    @endif
    @if(!report.notes().isEmpty())<section class="banner"><h2>Notes</h2><ul>@for(String note : report.notes())<li>${note}</li>@endfor</ul></section>@endif
    @if(!report.ignored().isEmpty())
    <details open="${report.ignored().size() <= 10}"><summary>${Words.count(report.ignored().size(), "ignored file")}</summary><ul>@for(String file : report.ignored())<li><code>${file}</code></li>@endfor</ul></details>
    @endif
  </div>
  @if(report.cases().isEmpty())
  <p class="card">There is nothing to store. <a href="${page.url(view.owner().path("/suites"))}">Fix the cases and send them again.</a></p>
  @else
  <form method="post" class="card" data-busy="Storing…">
    <h2>Store this suite</h2>
    @template.part.csrf(page)
    @template.part.field(page = page, name = "name", label = "Name", value = report.name(), required = true, hint = "Lower-case letters, digits, - and _.")
    @if(!report.problems().isEmpty())@template.part.check(page = page, name = "fix", label = "Take the solver's values, and leave out invalid grids")@endif
    @if(!strength.suggestions().isEmpty())@template.part.check(page = page, name = "strengthen", label = "Add the " + Words.count(strength.suggestions().size(), "suggested grid"))@endif
    @if(page.isAdmin())@template.part.check(page = page, name = "practice", label = "Open it to anyone for practice")@endif
    <button class="primary">Store the suite</button>
  </form>
  @endif
</div>
@template.suite.cases(page, view.paging().slice(report.cases()))
@template.part.paging(page, view.paging())
`)
