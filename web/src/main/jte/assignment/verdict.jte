@import stones.grader.Outcome
@param Outcome verdict
@param boolean creditWithdrawn = false
@if(creditWithdrawn)<span class="tag">Credit withdrawn</span>@elseif(verdict == null)<span class="tag">Received</span>@else<span class="tag ${verdict == Outcome.ACCEPTED ? "good" : "bad"}">${verdict.title()}</span>@endif
