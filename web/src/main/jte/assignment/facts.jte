@import stones.web.assignment.*
@import stones.web.grading.*
@param Assignment assignment
@param StudentProgress progress
!{AssignmentSettings settings = assignment.settings(); Window window = progress.window(); java.time.ZoneId zone = assignment.course().zone();}
<dl class="facts">
  <div><dt>Status</dt><dd>${progress.status().title()}</dd></div>
  @if(progress.status() == StudentProgress.Status.NOT_OPEN)<div><dt>Opens</dt><dd>@template.part.time(window.opensAt(), zone)</dd></div>@endif
  <div><dt>Due</dt><dd>@if(window.dueAt() == null)No deadline@else@template.part.time(window.dueAt(), zone)@endif</dd></div>
  @if(window.closesAt() != null && !window.closesAt().equals(window.dueAt()))<div><dt>${window.start().isPresent() ? "Time ends" : "Closes"}</dt><dd>@template.part.time(window.closesAt(), zone)</dd></div>@endif
  @if(window.timeLimit() != null)<div><dt>Time limit</dt><dd>${Times.length(window.timeLimit().length())}</dd></div>@endif
  @if(window.start().isPresent())<div><dt>Started</dt><dd>@template.part.time(window.start().get(), zone)</dd></div>@endif
  <div><dt>Points</dt><dd>${Points.text(settings.points())}</dd></div>
  <div><dt>Answer</dt><dd>${settings.expect().id()}</dd></div>
  <div><dt>Attempts per case</dt><dd>${window.attempts() == 0 ? "No limit" : String.valueOf(window.attempts())}</dd></div>
  @if(settings.latePenaltyPerDay() > 0)<div><dt>Late penalty</dt><dd>${Points.percent(settings.latePenaltyPerDay())} a day</dd></div>@endif
  @if(settings.partialCredit() > 0)<div><dt>A longer solution earns</dt><dd>${Points.percent(settings.partialCredit())}</dd></div>@endif
  <div><dt>Feedback</dt><dd>${settings.feedback().id()}</dd></div>
</dl>
