@import stones.grader.Outcome
@import stones.testcases.Words
@import stones.web.assignment.Assignment
@import stones.web.assignment.grid.PersonalGrids
@import stones.web.report.overview.Statistics
@import stones.web.grading.*
@param stones.web.http.Page page
@param stones.web.report.overview.OverviewRoutes.StaffView view
!{Assignment assignment = view.context().assignment(); var access = view.context().access(); Statistics statistics = view.statistics(); String path = assignment.path(); PersonalGrids variants = assignment.personalGrids();}
!{int most = Math.max(1, java.util.Collections.max(statistics.bars())); int everyone = Math.max(1, statistics.students());}
@template.layout(page = page, title = assignment.settings().title(), content = @`
@template.assignment.tabs(page, view.context(), "Overview")
<p class="lead">@if(assignment.takesPrograms())Programs are judged on ${Words.count(statistics.groups().size(), "group")} of hidden grids.@if(access.isInstructor()) <a href="${page.url(path + "/groups")}">Try your own solution, or edit the groups.</a>@endif
@elseif(variants == null)Everyone has the cases of the suite ${stones.testcases.Names.title(assignment.suite().replaceFirst("^personal/", ""))}.@else Each student has ${Words.count(variants.count(), "grid")} of their own, from the family ${variants.family().id()}. They are ${variants.size().toString()}, and take about ${variants.lowest()} to ${variants.highest()} moves.@endif</p>
@for(String warning : view.warnings())<p class="banner warn">${warning}</p>@endfor
@if(view.queue().isPresent())@template.report.overview.queue(page, assignment, view.queue().get())@endif
@if(view.rejudge().isPresent())@template.assignment.program.rejudge(page, view.context(), view.rejudge().get())@endif
@template.assignment.facts(assignment, view.progress(), true, view.status().title())
@template.assignment.release(assignment, view.progress(), true)
!{boolean awaitsRelease = access.isInstructor() && !statistics.released() && !view.progress().releaseWaitsForQueue() && view.status().title().equals(StudentProgress.Status.CLOSED.title());}
  <div class="links">
    <a class="button ${awaitsRelease ? "" : "primary"}" href="${page.url(access.course().path() + "/gradebook?sort=-a:" + assignment.slug())}">Students' work</a>
    @if(access.isInstructor() && !view.progress().releaseWaitsForQueue() && (!statistics.released() || view.progress().automaticRelease().isEmpty() || view.progress().takesWork()))
      <form method="post" action="${page.url(path + "/release")}" class="inline">
        @template.part.csrf(page)
        <button class="${awaitsRelease ? "primary" : "quiet"}" name="released" value="${String.valueOf(!statistics.released())}">${statistics.released() ? "Take back the release" : "Release the results"}</button>
      </form>
    @endif
    <a href="${page.url(path + "?asStudent=true")}">View as a student</a>
    @if(access.isInstructor())<a href="${page.url(path + "/copy")}">Copy</a>@endif
    @if(assignment.settings().asksForSource() || view.sourceSenders() > 0)<a href="${page.url(path + "/sources.zip")}">Download the source of ${Words.count(view.sourceSenders(), "student")}</a>@endif
  </div>
@if(!view.filter().sections().isEmpty())<form class="search">@template.part.section(view.filter())<button>Show</button></form>@endif
@if(statistics.students() == 0)
<p class="empty">There are no students yet. Their scores will be shown here.</p>
@else
<div class="cards">
  <section class="card">
    <h2>Scores</h2>
    <ol class="columns" aria-label="Students by their share of the points">
      @for(int bin = 0; bin <= 10; bin++)
      !{int height = 100 * statistics.bars().get(bin) / most;}
      <li><strong>${statistics.bars().get(bin)}</strong><span class="unseen"> students from</span><svg aria-hidden="true"><rect width="100%" y="${100 - height}%" height="${height}%"></rect></svg>${10 * bin}<span class="unseen"> percent</span></li>
      @endfor
    </ol>
    <small>Students, by percent of the points. The last bar is full marks.</small>
  </section>
  <section class="card">
    <h2>Common wrong approaches</h2>
    @for(Statistics.Approach approach : statistics.wrongApproaches())
        <details class="approach">
          <summary><small>${Words.count(approach.students(), "student")}: ${approach.description()}</small>
            <svg class="bar" aria-hidden="true"><rect class="wrong_count" height="100%" width="${100 * approach.students() / everyone}%"></rect></svg>
          </summary>
          <p class="actions">@for(String login : approach.logins())<a href="${page.url(path + "/students/" + login)}">${login}</a> @endfor</p>
        </details>
    @endfor
    <p class="muted"><small>${assignment.takesPrograms() ? "Judged by the public grids on which their programs fail." : statistics.wrongApproaches().isEmpty() ? "No wrong count or length so far is one that a known approach gives." : "Judged by their wrong counts and their solutions' lengths, which can also be chance. Choose a bar to see its students."}</small></p>
  </section>
  <section class="card">
    <h2>${statistics.notStarted().size()} of ${statistics.students()} have sent nothing</h2>
    <p class="actions">@for(String login : statistics.notStarted().stream().limit(40).toList())<a href="${page.url(path + "/students/" + login)}">${login}</a> @endfor</p>
    <small>@if(statistics.notStarted().size() > 40)<a href="${page.url(access.course().path() + "/gradebook?sort=a:" + assignment.slug())}">See them all</a>@endif</small>
  </section>
</div>
@endif
@if(assignment.takesPrograms())
@template.report.overview.groupChart(statistics)
@else
<h2>Each student's best verdict, by case</h2>
<p class="actions">@for(Outcome outcome : java.util.EnumSet.complementOf(java.util.EnumSet.of(Outcome.UNREADABLE)))<small><svg class="swatch" aria-hidden="true"><rect class="${outcome.name().toLowerCase(java.util.Locale.ROOT)}" width="100%" height="100%"></rect></svg> ${outcome.title()}</small>@endfor</p>
@template.part.table(label = "Cases", head = @`<th>Case</th><th>Chart</th><th>Students</th>@if(access.isInstructor())<th>Change</th>@endif`, body = @`
  @for(Statistics.CaseVerdicts each : statistics.cases())
  <tr>
    <th scope="row">${each.title()} @if(each.voided())<span class="tag bad">voided</span>@endif</th>
    <td><svg class="bar" aria-hidden="true">
      !{double start = 0;}
      @for(var verdict : each.verdicts().entrySet())
        <rect class="${verdict.getKey().name().toLowerCase(java.util.Locale.ROOT)}" height="100%" x="${Points.percent(start / everyone)}" width="${Points.percent((double) verdict.getValue() / everyone)}"></rect>
        !{start += verdict.getValue();}
      @endfor
    </svg></td>
    <td>${each.verdicts().isEmpty() ? "No answers yet" : each.verdicts().entrySet().stream().map(verdict -> verdict.getValue() + " " + verdict.getKey().title().toLowerCase(java.util.Locale.ROOT)).collect(java.util.stream.Collectors.joining(", "))}</td>
    @if(access.isInstructor())<td><a href="${page.url(path + "/corrections/" + each.name())}">Fix or void<span class="unseen"> ${each.title()}</span></a></td>@endif
  </tr>
  @endfor
`)
@endif
`)
