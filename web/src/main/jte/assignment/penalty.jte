@param stones.web.grading.StudentProgress progress
@if(progress.isOpen() && progress.daysLateNow() > 0)
<p class="banner warn">An answer sent now is ${stones.testcases.Words.count(progress.daysLateNow(), "day")} late@if(progress.penaltyNow() > 0), and loses ${stones.web.grading.Points.percent(progress.penaltyNow())} of its score@endif. It cannot lower what you already have.</p>
@endif
