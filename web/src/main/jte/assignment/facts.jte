@import stones.testcases.Words
@import stones.web.assignment.Assignment
@import stones.web.common.Times
@import stones.web.grading.*
@param Assignment assignment
@param StudentProgress progress
@param boolean forStaff = false
@param String status = progress.status().title()
!{AssignmentSettings settings = assignment.settings(); Window window = progress.window(); java.time.ZoneId zone = assignment.course().zone(); String who = forStaff ? "Students" : "You";}
<dl class="facts">
  <div><dt>Status</dt><dd>${status}</dd></div>
  @if(progress.status() == StudentProgress.Status.NOT_OPEN && window.hiddenBy() == null)<div><dt>Opens</dt><dd>@template.part.time(window.opensAt(), zone)</dd></div>@endif
  @if(window.start().isPresent())<div><dt>Started</dt><dd>@template.part.time(window.start().get(), zone)</dd></div>@endif
  <div><dt>Due</dt><dd>@if(progress.deadline().isEmpty())No deadline@else@template.part.time(progress.deadline().get(), zone)@endif</dd></div>
  @if(window.closesAt() != null && window.closesAt().isAfter(progress.deadline().orElseThrow()))<div><dt>Closes</dt><dd>@template.part.time(window.closesAt(), zone)</dd></div>@endif
  <div><dt>Points</dt><dd>${Points.text(settings.points())}</dd></div>
</dl>
<p class="terms">
  ${who} send ${assignment.takesPrograms() ? "a program that returns " : ""}${switch (settings.expect()) { case COUNT -> "the fewest number of moves"; case SEQUENCE -> "the moves"; case EITHER -> "the moves or just their number"; }}, with ${window.attempts() == 0 ? "any number of attempts" : Words.count(window.attempts(), "attempt")}${assignment.takesPrograms() ? "" : " for each case"}@if(window.timeLimit() != null), within ${Times.length(window.timeLimit().length())} of starting@endif.
  @if(progress.status() != StudentProgress.Status.RELEASED && assignment.takesPrograms())${switch (settings.feedback()) { case FULL -> "Each program gets its verdicts at once, with a grid that it fails on or the method that it needs."; case VERDICT -> "Each program gets its verdicts at once."; case RECEIPT -> "A program's verdicts are withheld until the results are out."; }}
  @elseif(progress.status() != StudentProgress.Status.RELEASED)${switch (settings.feedback()) { case FULL -> "Each answer gets its verdict at once, with the move that went wrong or the likely mistake."; case VERDICT -> "Each answer is marked right or wrong at once."; case RECEIPT -> "An answer gets only a receipt until the results are out."; }}@endif
  @if(settings.partialCredit() > 0)A solution that is longer than it need be earns ${Points.percent(settings.partialCredit())}.@endif
  @if(settings.latePenaltyPerDay() > 0)A late ${assignment.takesPrograms() ? "program" : "answer"} loses ${Points.percent(settings.latePenaltyPerDay())} a day.@endif
  @if(forStaff && !assignment.rules().sections().isEmpty())Some sections have times of their own.@endif
</p>
