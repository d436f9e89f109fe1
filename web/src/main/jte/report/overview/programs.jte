<%-- The part of a student's page that is about their programs. --%>
@import java.util.*
@import stones.testcases.Words
@import stones.web.grading.*
@param stones.web.http.Page page
@param stones.web.report.overview.OverviewRoutes.ProgressView view
!{var assignment = view.context().assignment(); var rules = assignment.round().rules(); var list = view.programs().orElseThrow(); Grade grade = view.progress().grade().orElse(null);}
!{Grade.CaseScore best = grade == null ? null : grade.cases().get(0); long counting = best == null ? 0 : best.best().map(Attempt::id).orElse(0L);}
@if(grade == null)
  <p class="muted">Verdicts and the score are shown once results are released.</p>
@elseif(grade.points().isPresent())
  <h2>Score: ${grade.points().get().toPlainString()} of ${Points.text(assignment.settings().points())}</h2>
  @if(grade.manualGrade().isPresent())<p class="banner">An instructor set this score by hand: ${grade.manualGrade().get().reason()}</p>@endif
  @if(counting != 0)<p class="muted">The best program counts, after any penalty. It is #${counting}, which earns ${Points.percent(best.earned())}@if(best.daysLate() > 0), came ${Words.count(best.daysLate(), "day")} late and keeps ${Points.percent(assignment.settings().shareKept(best.daysLate()))} of that@endif.</p>@endif
@endif
@if(!list.shown().isEmpty())
  <h2>Programs</h2>
  @template.part.table(label = "Programs", head = @`<th>Receipt</th><th>Result</th><th>Received</th>`, body = @`
    @for(var program : list.shown())
      <tr>
        <th scope="row"><a href="${page.url(assignment.path() + "/programs/" + program.id())}">#${program.id()} ${program.fileName()}</a></th>
        <td>
          @if(program.queue().status().isInQueue())<span class="tag" data-waiting="${page.url(assignment.path() + "/programs/" + program.id() + "/status")}">${program.queue().noWorker() ? "Waits for a worker" : "Waiting"}</span>
          @elseif(program.judging() == null)<span class="tag">Not judged, by our fault</span>
          @elseif(program.judging().compileError() != null)<span class="tag bad">Does not compile</span>
          @elseif(program.score() == null)<span class="tag">Received</span>
          @else ${program.score().toPlainString()} of 100 @if(program.id() == counting)<span class="tag good">counts</span>@endif
          @endif
        </td>
        <td>@template.part.time(program.receivedAt(), assignment.course().zone())</td>
      </tr>
    @endfor
  `)
  @template.part.paging(page, list.paging())
@endif
@if(view.student().isEmpty())
  <h2>How it is judged</h2>
  <p class="prose">Your file holds <code translate="no">minimumMoves(grid)</code>, by itself or in a class <code translate="no">Solution</code>. It runs on hidden grids, in groups. It earns a group's share if it is right on all of the group's grids, within the group's time and ${rules.memory()} MiB.</p>
  @template.assignment.program.groupTable(rules = rules)
@endif
