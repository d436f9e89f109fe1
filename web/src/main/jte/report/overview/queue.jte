@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.assignment.Assignment assignment
@param stones.web.submission.program.QueueService.AssignmentQueue queue
@if(!queue.hasWorker())
  <p class="banner warn">No worker is running, so ${queue.waiting() == 0 ? "programs will wait" : Words.count(queue.waiting(), "program") + (queue.waiting() == 1 ? " waits" : " wait")}. None is lost. Ask the judge's operator to start one, as with <code translate="no">stones serve --workers 2</code>.</p>
@elseif(!queue.withoutWorker().isEmpty())
  <p class="banner warn">Programs wait in ${String.join(" and ", queue.withoutWorker().stream().map(language -> language.title).toList())}, which no worker judges. Ask the judge's operator to install that, or stop taking it under Groups.</p>
@elseif(queue.waiting() > 0)
  <p class="banner">In the queue: ${Words.count(queue.waiting(), "program")}.</p>
@endif
@if(!queue.faults().isEmpty())
  <div class="banner bad">
    <strong>A fault in the judge has kept these programs from being judged</strong>
    <p>They used no attempt, and their times still count once they are judged.</p>
    <ul>@for(var fault : queue.faults())<li><a href="${page.url(assignment.path() + "/programs/" + fault.program())}">#${fault.program()} of ${fault.login()}</a>: ${fault.fault()}</li>@endfor</ul>
    @template.part.button(page = page, action = assignment.path() + "/retry", label = "Try them again")
  </div>
@endif
