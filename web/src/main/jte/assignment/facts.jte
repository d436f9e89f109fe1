@import stones.web.assignment.*
@param stones.web.submission.Desk desk
!{Policy policy = desk.assignment().policy(); Window window = desk.window(); java.time.ZoneId zone = desk.assignment().course().zone();}
<dl class="facts">
  <div><dt>Status</dt><dd>${desk.status()}</dd></div>
  @if(desk.status().startsWith("Not"))<div><dt>Opens</dt><dd>@template.part.time(window.opensAt(), zone)</dd></div>@endif
  <div><dt>Due</dt><dd>@if(window.dueAt() == null)No deadline@else@template.part.time(window.dueAt(), zone)@endif</dd></div>
  @if(window.closesAt() != null && !window.closesAt().equals(window.dueAt()))<div><dt>Closes</dt><dd>@template.part.time(window.closesAt(), zone)</dd></div>@endif
  <div><dt>Points</dt><dd>${Points.text(policy.points())}</dd></div>
  <div><dt>Answer</dt><dd>${policy.expect().id()}</dd></div>
  <div><dt>Attempts a case</dt><dd>${window.attempts() == 0 ? "No limit" : String.valueOf(window.attempts())}</dd></div>
  @if(policy.latePenaltyPerDay() > 0)<div><dt>Late penalty</dt><dd>${Points.percent(policy.latePenaltyPerDay())} a day</dd></div>@endif
  @if(policy.partialCredit() > 0)<div><dt>A longer solution earns</dt><dd>${Points.percent(policy.partialCredit())}</dd></div>@endif
  <div><dt>Feedback</dt><dd>${policy.feedback().id()}</dd></div>
</dl>
