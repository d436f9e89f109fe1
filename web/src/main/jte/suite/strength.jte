@import stones.reference.Grid
@import stones.reference.wrong.WrongApproach
@import stones.testcases.Words
@param stones.testcases.report.Strength strength
@param gg.jte.Content remedy = null
<section class="banner ${strength.uncaught().isEmpty() ? "good" : "warn"}">
  <h2>Strength</h2>
  @if(!strength.uncaught().isEmpty())
    <p>A wrong program passes ${strength.untried() > 0 ? "every case that was tried" : "this whole suite"} if, in that program:</p>
    <ul>@for(WrongApproach approach : strength.uncaught())<li>${approach.description()}</li>@endfor</ul>
    <p>These grids would catch them:</p>
    <p class="actions">@for(Grid grid : strength.suggestions())@template.part.thumbnail(grid)@endfor</p>
    ${remedy}
  @elseif(strength.untried() == 0)
    <p>The suite catches every known wrong approach.</p>
  @endif
  @if(strength.untried() > 0)<p>${Words.count(strength.untried(), "large grid")} skipped for the slower wrong approaches, to save time.</p>@endif
</section>
