@param stones.grader.Outcome verdict
@if(verdict == null)<span class="tag">Received</span>@else<span class="tag ${verdict == stones.grader.Outcome.ACCEPTED ? "good" : "bad"}">${verdict.title()}</span>@endif
