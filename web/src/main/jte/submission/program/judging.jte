<%-- Shows all that the judging holds, so it must have passed the feedback policy. The rules are null for a test on public grids. --%>
@import stones.grader.program.*
@import stones.testcases.Words
@param stones.web.http.Page page
@param Judging judging
@param ProgramRules rules
@if(judging.compileError() != null)
  <div class="banner bad"><strong>It does not compile or load</strong><pre translate="no" class="source" tabindex="0">${judging.compileError()}</pre><p>This used no attempt.</p></div>
@elseif(!judging.groups().isEmpty() && rules != null)
  @template.assignment.program.groupTable(rules, judging.groups())
@endif
@if(judging.advice() != null)
  <div class="banner"><strong>What is needed next</strong><p>${judging.advice().message()}</p><p><a href="${page.url("/learn/" + judging.advice().method().id())}">Learn that method</a></p></div>
@endif
@if(judging.counterexample() != null)
  !{FailedGrid failed = judging.counterexample();}
  @if(!judging.groups().isEmpty())<h2>The smallest public grid that it was found to fail on</h2>@endif
  @template.submission.code.failure(page, failed.grid(), failed.optimum(), failed.returned(), failed.message(), failed.printed(), String.join(" ", judging.summary()))
@elseif(!judging.summary().isEmpty())
  <p class="banner"><strong>No failure was found</strong> ${String.join(" ", judging.summary())}</p>
@endif
@for(var group : judging.groups())
  @if(group.failure() != null)
    !{FailedGrid failed = group.failure();}
    <details>
      <summary>The hidden grid of ${group.name()} that it fails on, which only staff see</summary>
      @template.part.thumbnail(failed.grid())
      <pre translate="no" class="source" tabindex="0">${failed.grid().toString().replace("],[", "],\n [")}</pre>
      <p>The right answer is ${failed.optimum()}@if(failed.returned() != null), and the function returned ${Words.line(failed.returned(), 200)}@endif.</p>
      <pre translate="no" class="source" tabindex="0">${failed.message()}</pre>
      @if(!failed.printed().isEmpty())<p>On this grid it printed:</p><pre translate="no" class="source" tabindex="0">${failed.printed()}</pre>@endif
    </details>
  @endif
@endfor
