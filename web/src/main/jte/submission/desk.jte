@import java.util.*
@import stones.testcases.Words
@import stones.web.assignment.*
@import stones.web.course.*
@import stones.web.submission.*
@param stones.web.http.Page page
@param Seat seat
@param Desk desk
@param Map<Long, Revision> grids
@param List<Audit> changes
@param Optional<Member> student
@param boolean asStudent
!{Assignment assignment = desk.assignment(); String path = assignment.path(); Grade grade = desk.grade().orElse(null);}
@template.layout(page = page, title = assignment.policy().title(), content = @`
@if(seat.isStaff())@template.assignment.crumb(assignment)@else@template.course.crumb(seat.course())@endif
<h1>${student.map(who -> who.login() + " " + who.name()).orElse(assignment.policy().title())}</h1>
@if(asStudent && seat.isStaff())<p class="banner">This is what ${student.map(Member::login).orElse("a student who has not started")} sees.</p>@endif
@template.assignment.facts(desk)
@if(student.isPresent())
  <div class="actions">
    <a class="button" href="${path}/students/${student.get().login()}?asStudent=${!asStudent}">${asStudent ? "View as staff" : "View as this student"}</a>
    @if(seat.isInstructor())<a class="button" href="${path}/students/${student.get().login()}/adjust">Extend or override</a>@endif
  </div>
@else
  <div class="prose">$unsafe{Markdown.html(assignment.policy().instructions())}</div>
  @template.submission.penalty(desk)
  <div class="actions">
    <a class="button" href="${path}/grids.zip">Download all grids</a>
    <a class="button" href="/starters.zip">Starter programs</a>
    @if(desk.isOpen())<a class="button" href="${path}/answers">Upload all answers</a>@endif
  </div>
@endif
<ul class="tiles">
  @for(int i = 0; i < desk.slots().size(); i++)
  !{Slot slot = desk.slots().get(i); List<Desk.Entry> sent = desk.history(slot);}
  <li><a class="tile" href="${student.isEmpty() ? path + "/cases/" + slot.name() : sent.isEmpty() ? null : path + "/submissions/" + sent.get(sent.size() - 1).id()}">
    @template.part.thumb(grids.get(slot.id()).grid())
    <strong>${slot.label()}</strong>
    @if(slot.voided())<span class="tag">Voided</span>
    @elseif(!sent.isEmpty() && sent.get(sent.size() - 1).revision() < grids.get(slot.id()).number())<span class="tag">Grid corrected</span>
    @elseif(!sent.isEmpty())@template.submission.verdict(verdict = grade == null ? null : grade.parts().get(i).best().orElseThrow().verdict())@endif
    @if(desk.isOpen() && !slot.voided())<small>${desk.attemptsLeft(slot).map(left -> Words.count(left, "attempt") + " left").orElse("")}</small>@endif
  </a></li>
  @endfor
</ul>
@if(grade == null)
  <p class="muted">Verdicts and the score are shown once results are released.</p>
@elseif(grade.points().isPresent())
  !{double each = assignment.policy().points() / grade.countedCases();}
  <h2>Score: ${grade.text()} of ${Points.text(assignment.policy().points())}</h2>
  @if(grade.override().isPresent())<p class="banner">An instructor set this score by hand: ${grade.override().get().reason()}</p>@endif
  <p class="muted">Each case that counts is worth ${Points.text(each)}, and its best attempt counts, after any penalty.</p>
  @template.part.table(label = "Score", head = @`<th>Case</th><th>Best attempt</th><th>Earns</th><th>Late</th><th>Points</th>`, body = @`
    @for(Grade.Part part : grade.parts())
    <tr>
      <th scope="row">${part.slot().name()}</th>
      <td>@if(part.best().isPresent())<a href="${path}/submissions/${part.best().get().id()}">#${part.best().get().id()}</a>@else None@endif</td>
      <td>${Points.percent(part.earned())}</td>
      <td>${part.daysLate() == 0 ? "No" : Words.count(part.daysLate(), "day") + ", keeps " + Points.percent(Grade.kept(assignment.policy(), part.daysLate()))}</td>
      <td>${part.counted() ? Points.text(each * part.share()) : "Voided"}</td>
    </tr>
    @endfor
  `)
@endif
@if(!changes.isEmpty())
  <h2>Changes</h2>
  <ul class="rows">@for(Audit change : changes)<li><span>${change.summary()} <small>@template.part.time(change.madeAt(), seat.course().zone())</small></span></li>@endfor</ul>
@endif
@template.submission.history(desk, desk.history())
`)
