<%-- The part of a student's page that is about their cases. --%>
@import java.util.*
@import stones.testcases.Words
@import stones.web.assignment.Revision
@import stones.web.assignment.Titles
@import stones.web.grading.*
@param stones.web.http.Page page
@param stones.web.report.overview.OverviewRoutes.ProgressView view
!{var assignment = view.context().assignment(); StudentProgress progress = view.progress(); String path = assignment.path(); Grade grade = progress.grade().orElse(null);}
<ul class="tiles">
  @for(int i = 0; i < view.cases().size(); i++)
  !{AssignmentCase shown = view.cases().get(i).assignmentCase(); Revision revision = view.cases().get(i).revision(); Optional<StudentProgress.Entry> sent = progress.lastAnswerTo(shown);}
  <li><a class="tile" href="${view.student().isEmpty() ? page.url(path + "/cases/" + shown.name()) : sent.isEmpty() ? page.url(path + "/students/" + view.student().get().login() + "/cases/" + shown.name()) : page.url(path + "/submissions/" + sent.get().id())}">
    @template.part.thumbnail(revision.grid())
    <strong>${Titles.of(shown)}</strong>
    @if(shown.voided())<span class="tag">Voided</span>
    @elseif(sent.isPresent() && sent.get().revision() < revision.number())<span class="tag">Grid corrected</span>
    @elseif(sent.isPresent())@template.assignment.verdict(verdict = grade == null ? null : grade.cases().get(i).best().orElseThrow().verdict())@endif
    @if(progress.isOpen() && !shown.voided())<small>${progress.rulesFor(shown).attemptsLeft().map(left -> Words.count(left, "attempt") + " left").orElse("")}</small>@endif
  </a></li>
  @endfor
</ul>
@if(grade == null)
  <p class="muted">Verdicts and the score are shown once results are released.</p>
@elseif(grade.points().isPresent())
  !{double each = grade.pointsPerCase(assignment.settings());}
  <h2>Score: ${grade.points().get().toPlainString()} of ${Points.text(assignment.settings().points())}</h2>
  @if(grade.manualGrade().isPresent())<p class="banner">An instructor set this score by hand: ${grade.manualGrade().get().reason()}</p>@endif
  <p class="muted">Each case that counts is worth ${Points.text(each)}, and its best attempt counts, after any penalty.</p>
  @template.part.table(label = "Score", head = @`<th>Case</th><th>Best attempt</th><th>Earns</th><th>Late</th><th>Points</th>`, body = @`
    @for(Grade.CaseScore part : grade.cases())
    <tr>
      <th scope="row">${Titles.of(part.assignmentCase())}</th>
      <td>@if(part.best().isPresent())<a href="${page.url(path + "/submissions/" + part.best().get().id())}">#${part.best().get().id()}</a>@else None@endif</td>
      <td>${Points.percent(part.earned())}</td>
      <td>${part.daysLate() == 0 ? "No" : Words.count(part.daysLate(), "day") + ", keeps " + Points.percent(assignment.settings().shareKept(part.daysLate()))}</td>
      <td>${part.counted() ? Points.text(each * part.share()) : "Voided"}</td>
    </tr>
    @endfor
  `)
@endif
