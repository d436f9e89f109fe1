@param stones.web.submission.Desk desk
@if(desk.isOpen() && desk.daysLateNow() > 0)
<p class="banner warn">An answer sent now is ${stones.testcases.Words.count(desk.daysLateNow(), "day")} late@if(desk.penaltyNow() > 0), and loses ${stones.web.assignment.Points.percent(desk.penaltyNow())} of its score@endif. It cannot lower what you already have.</p>
@endif
