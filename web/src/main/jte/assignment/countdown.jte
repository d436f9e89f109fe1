@param stones.web.assignment.Assignment assignment
@param stones.web.grading.StudentProgress progress
@if(progress.window().start().isPresent() && progress.isOpen())
  <p class="countdown" role="timer" data-countdown="${progress.millisUntilClosed().orElseThrow()}">Your time ends on @template.part.time(progress.window().closesAt(), assignment.course().zone()).</p>
@endif
