@param stones.web.assignment.Assignment assignment
@param stones.web.grading.StudentProgress progress
@if(progress.deadline().isEmpty())No deadline@else Due @template.part.time(progress.deadline().get(), assignment.course().zone())@endif
