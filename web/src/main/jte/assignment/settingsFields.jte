@import java.util.List
@import stones.web.http.Choice
@param stones.web.http.Page page
@param java.time.ZoneId zone
@param boolean isNew
@param boolean takesPrograms
<section class="card">
  <h2>Task</h2>
  @template.part.field(page = page, name = "title", label = "Title", required = true)
  <label>Instructions, in Markdown<textarea name="instructions" rows="5">
${page.value("instructions")}</textarea></label>
  @template.part.select(page = page, name = "expect", label = takesPrograms ? "Their function returns" : "Students send", value = takesPrograms ? "either" : "sequence", options = List.of(new Choice("sequence", "The moves"), new Choice("count", "The number of moves"), new Choice("either", "Either of these")))
  @if(!takesPrograms)@template.part.select(page = page, name = "asksForSource", label = "Their program's source", value = false, options = List.of(new Choice("false", "Is not asked for"), new Choice("true", "Is asked for, with the answers, and never run")))@endif
  @template.part.select(page = page, name = "feedback", label = "Until results are released, they learn", value = takesPrograms ? "full" : "verdict", options = takesPrograms ? List.of(new Choice("full", "Each group's verdict, and a public grid that it fails on"), new Choice("verdict", "Each group's verdict"), new Choice("receipt", "Only whether it compiles")) : List.of(new Choice("full", "The verdict, the wasted move and the likely mistake"), new Choice("verdict", "Right or wrong, and any illegal move"), new Choice("receipt", "Only that the answer arrived")))
</section>
<section class="card">
  <h2>Times, in ${zone.getId()}</h2>
  @template.part.field(page = page, name = "opensAt", label = "Opens", type = "datetime-local", hint = isNew ? "Blank opens it now." : "")
  @template.part.field(page = page, name = "dueAt", label = "Due", type = "datetime-local", hint = "23:59 includes that whole minute. Blank is no deadline.")
  @template.part.field(page = page, name = "closesAt", label = "Closes", type = "datetime-local", hint = "Late work is taken until then. Blank closes it when it is due.")
  @template.part.field(page = page, name = "minutes", label = "Time limit in minutes", type = "number", hint = "Each student presses Start, and has this long, until the closing time at the latest. Blank is no limit.")
  @template.part.select(page = page, name = "release", label = "Results and solutions come out", value = "auto", options = List.of(new Choice("auto", "By themselves, when the last student's window closes"), new Choice("manual", "Only when an instructor releases them")))
  <p class="muted">Without a deadline or a closing time, they always wait for an instructor. For an exam that others will sit later, choose to release them yourself.</p>
</section>
<section class="card">
  <h2>Scoring</h2>
  <div class="pair">
    @template.part.field(page = page, name = "points", label = "Points", type = "number", value = 100, hint = takesPrograms ? "For a program that passes every group." : "Shared equally among the cases.")
    @template.part.field(page = page, name = "attempts", label = takesPrograms ? "Attempts" : "Attempts per case", type = "number", hint = "0 is no limit." + (!isNew ? "" : takesPrograms ? " Blank is 20." : " Blank is 3 for counts, and else no limit."))
    @template.part.field(page = page, name = "latePenaltyPerDay", label = "Penalty per late day", type = "number", value = 0, hint = "0.1 takes 10% a day.")
    @template.part.field(page = page, name = "partialCredit", label = "Partial credit", type = "number", value = 0, hint = "0.5 gives half for a solution that is too long.")
  </div>
</section>
<section class="card">
  <h2>Contest</h2>
  @template.part.select(page = page, name = "scoreboard", label = "A scoreboard", value = false, options = List.of(new Choice("false", "Is not shown"), new Choice("true", "Is shown to the whole course")))
  @template.part.field(page = page, name = "freezeAt", label = "The scoreboard freezes", type = "datetime-local", hint = "Students see no later result of others until the release. Blank is no freeze.")
</section>
