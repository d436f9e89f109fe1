@import stones.testcases.*
@import stones.testcases.report.*
@param stones.web.http.Page page
@param stones.web.suite.NewSuiteRoutes.PreviewView view
!{Report report = view.report(); Strength strength = report.strength(); stones.web.suite.Replacement replacement = view.replacement().orElse(null);}
!{String formPath = replacement == null ? view.owner().listPath() : view.owner().path("/suites/" + replacement.suite().name() + "/replace");}
@template.layout(page = page, title = "Preview", content = @`
<p class="eyebrow"><a href="${page.url(view.owner().listPath())}">${view.owner().title()}</a> · nothing is stored yet</p>
<h1>${Words.count(report.cases().size(), "case")}, ${report.problems().isEmpty() ? "no problems" : Words.count(report.problemCount(), "problem")}</h1>
<div class="split">
  <div>
    @if(!report.problems().isEmpty())
    <section class="banner bad">
      <h2>Problems</h2>
      <ul>@for(Problem problem : report.problems())<li><code translate="no">${problem.place()}</code> ${problem.message()}</li>@endfor</ul>
      @if(report.moreProblems() > 0)<p>And ${Words.number(report.moreProblems())} more.</p>@endif
    </section>
    @endif
    @if(!report.cases().isEmpty())@template.suite.strength(strength = strength)@endif
    @if(!report.notes().isEmpty())<section class="banner"><h2>Notes</h2><ul>@for(String note : report.notes())<li>${note}</li>@endfor</ul></section>@endif
    @if(!report.ignored().isEmpty())
    <details open="${report.ignored().size() <= 10}"><summary>${Words.count(report.ignored().size(), "ignored file")}</summary><ul>@for(String file : report.ignored())<li><code translate="no">${file}</code></li>@endfor</ul></details>
    @endif
  </div>
  @if(report.cases().isEmpty())
  <p class="card">There is nothing to store. <a href="${page.url(formPath)}">Fix the cases and send them again.</a></p>
  @else
  <form method="post" class="card" data-busy="Storing…">
    <h2>${replacement == null ? "Store this suite" : "Replace the cases of " + replacement.suite().name()}</h2>
    @template.part.csrf(page)
    @if(replacement == null)
      @template.part.field(page = page, name = "name", label = "Name", value = report.name(), required = true, hint = "Lower-case letters, digits, - and _.")
    @else
      @for(String warning : replacement.warnings())<p class="banner warn">${warning}</p>@endfor
      <p>This cannot be undone. Assignments keep their own copies.</p>
    @endif
    @if(!report.problems().isEmpty())@template.part.check(page = page, name = "fix", label = "Take the solver's values, and leave out invalid grids")@endif
    @if(!strength.suggestions().isEmpty())@template.part.check(page = page, name = "strengthen", label = "Add the " + Words.count(strength.suggestions().size(), "suggested grid"))@endif
    @if(page.isAdmin() && replacement == null)@template.part.check(page = page, name = "practice", label = "Open it to anyone for practice")@endif
    <button class="primary">${replacement == null ? "Store the suite" : "Replace the cases"}</button>
  </form>
  @endif
</div>
@template.suite.cases(page = page, cases = view.paging().slice(report.cases()), owner = view.owner())
@template.part.paging(page, view.paging())
`)
