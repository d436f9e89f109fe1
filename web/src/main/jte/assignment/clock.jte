@import stones.web.assignment.Titles
<%-- Gives clock.js the student's moments, and shows the countdown, the warning before the end, and the announcements. --%>
@param stones.web.http.Page page
@param stones.web.assignment.Assignment assignment
@param stones.web.grading.StudentProgress progress
!{var window = progress.window(); boolean started = window.start().isPresent(); var unanswered = progress.unansweredCases();}
@if(window.closesAt() != null)
  <div class="clock" data-clock="${page.url(assignment.path() + "/clock")}" data-days-late="${progress.daysLateNow()}" data-later="${progress.millisUntilLater().orElse(null)}" data-closed="${progress.millisUntilClosed().orElseThrow()}">
    @if(started && progress.isOpen())<p class="countdown" role="timer">Your time ends on @template.part.time(window.closesAt(), assignment.course().zone()).</p>@endif
    <div role="alert">
      @if(progress.isOpen())
        <p class="banner bad" hidden data-after="closed" data-early="120000" data-until="closed">Under two minutes are left. What you have not submitted by then does not count.@if(!unanswered.isEmpty()) Not submitted yet: ${stones.testcases.Words.line(String.join(", ", unanswered.stream().map(Titles::of).toList()), 120)}.@endif</p>
      @elseif(progress.millisUntilClosed().orElseThrow() < 0)
        <p class="banner good" hidden data-until="closed">You have been given more time. <a href="${page.url(assignment.path())}">Go on with the assignment</a></p>
      @endif
    </div>
  </div>
@endif
@template.part.live(page, assignment.path() + "/announcements/latest", "announcements")
