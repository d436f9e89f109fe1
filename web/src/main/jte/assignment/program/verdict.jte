@import stones.grader.program.GroupVerdict
@param GroupVerdict verdict
<span class="tag ${verdict == GroupVerdict.ACCEPTED ? "good" : "bad"}">${verdict.title}</span>
