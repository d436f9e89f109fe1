@import stones.web.grading.*
@param stones.web.assignment.Assignment assignment
@param StudentProgress progress
@param boolean forStaff
!{java.time.ZoneId zone = assignment.course().zone(); java.time.Instant automatic = progress.automaticRelease().orElse(null); String results = assignment.takesPrograms() ? "Results" : "Results and solutions";}
@if(progress.status() != StudentProgress.Status.RELEASED)
<p class="${forStaff ? "banner" : "muted"}">
@if(progress.releaseWaitsForQueue())Results come out once the programs that are still in the queue have been judged.
@elseif(assignment.rules().releasedAt() != null)${results} are released. Each student sees them once their own window has closed.
@elseif(automatic == null)${results} are shown only when an instructor releases them.@if(forStaff && assignment.settings().closing() == null) That also closes the assignment.@endif
@elseif(forStaff)${results} come out by themselves after @template.part.time(automatic, zone), once every window has closed. To keep them back, choose release by hand under Settings.
@else ${results} come out once the assignment has closed for everyone.
@endif
</p>
@endif
