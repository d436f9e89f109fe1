@import stones.web.grading.Scoreboard
@param stones.web.http.Page page
@param stones.web.report.contest.ScoreboardRoutes.BoardView view
!{var assignment = view.context().assignment(); var rows = view.rows(); String path = assignment.path() + "/scoreboard"; var freeze = assignment.settings().freezeAt();}
@template.layout(page = page, title = "Scoreboard", content = @`
  @template.assignment.tabs(page, view.context(), "Scoreboard")
  @template.assignment.clock(page, assignment, view.progress())
  <p class="lead">
    @if(rows.standings().scoring() == Scoreboard.Scoring.BY_LENGTH)The shortest solution sent for a case scores 100, and a longer one less, in proportion. A tie goes to whoever was first.
    @elseif(rows.standings().scoring() == Scoreboard.Scoring.BY_GROUPS)The best program's score counts. A tie goes to the fewer minutes, with 20 more for each earlier program that brought no gain.
    @else The most solved cases win. A tie goes to the fewer minutes, with 20 more for each earlier wrong try on a solved case.@endif
    @if(freeze != null)The freeze begins on @template.part.time(freeze, assignment.course().zone()).@endif
  </p>
  @if(view.context().access().isStaff() && freeze != null)
    <p class="banner">${rows.asStudent() ? "This is the board that students see." : "You see every result, also after the freeze."} <a href="${page.url(path + "?asStudent=" + !rows.asStudent())}">${rows.asStudent() ? "Show every result" : "Show the students' board, for a projector"}</a></p>
  @endif
  <div class="standings" data-live="${page.url(path + "/rows?asStudent=" + rows.asStudent() + "&page=" + rows.paging().number())}">@template.report.contest.Rows(page, rows)</div>
  @if(view.ownPlace().isPresent() && !view.ownPlace().get().guest())
    <details open="${!page.error().isEmpty()}">
      <summary>Appear under an alias</summary>
      <form method="post" action="${page.url(path)}" class="search">
        @template.part.csrf(page)
        @template.part.field(page = page, name = "alias", label = "Alias, or blank for your name", value = view.ownPlace().get().alias())
        <button>Save</button>
      </form>
      <small>It holds for all of this course's scoreboards. Staff can see who you are.</small>
    </details>
  @endif
`)
