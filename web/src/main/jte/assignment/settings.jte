@import java.util.List
@import stones.web.assignment.*
@param stones.web.http.Page page
@param java.time.ZoneId zone
@param Policy policy = null
!{boolean blank = policy == null;}
<section class="card">
  <h2>Task</h2>
  @template.part.field(page = page, name = "title", label = "Title", required = true, value = blank ? "" : policy.title())
  <label>Instructions, in Markdown<textarea name="instructions" rows="5">
${page.value("instructions", blank ? "" : policy.instructions())}</textarea></label>
  @template.part.select(page = page, name = "expect", label = "Students send", value = blank ? "sequence" : policy.expect().id(), options = List.of("sequence: the moves", "count: the number of moves", "either"))
  @template.part.select(page = page, name = "feedback", label = "Until results are released, they learn", value = blank ? "verdict" : policy.feedback().id(), options = List.of("full: also the wasted move and the likely mistake", "verdict: right or wrong, and an illegal move", "receipt: only that it arrived"))
</section>
<section class="card">
  <h2>Times, in ${zone.getId()}</h2>
  @template.part.field(page = page, name = "opensAt", label = "Opens", type = "datetime-local", value = blank ? "" : Times.typed(policy.opensAt(), zone), hint = blank ? "Blank opens it now." : "")
  @template.part.field(page = page, name = "dueAt", label = "Due", type = "datetime-local", value = blank ? "" : Times.typed(policy.dueAt(), zone), hint = "23:59 includes that whole minute. Blank is no deadline.")
  @template.part.field(page = page, name = "closesAt", label = "Closes", type = "datetime-local", value = blank ? "" : Times.typed(policy.closesAt(), zone), hint = "Late work is taken until then. Blank closes it when it is due.")
</section>
<section class="card">
  <h2>Scoring</h2>
  <div class="pair">
    @template.part.field(page = page, name = "points", label = "Points", type = "number", value = blank ? "100" : Points.exact(policy.points()), hint = "Shared equally among the cases.")
    @template.part.field(page = page, name = "attempts", label = "Attempts a case", type = "number", value = blank ? "" : String.valueOf(policy.attempts()), hint = "0 is no limit." + (blank ? " Blank is 3 for counts, and else no limit." : ""))
    @template.part.field(page = page, name = "latePenaltyPerDay", label = "Penalty a late day", type = "number", value = blank ? "0" : Points.exact(policy.latePenaltyPerDay()), hint = "0.1 takes 10% a day.")
    @template.part.field(page = page, name = "partialCredit", label = "Partial credit", type = "number", value = blank ? "0" : Points.exact(policy.partialCredit()), hint = "0.5 gives half for a solution that is too long.")
  </div>
</section>
