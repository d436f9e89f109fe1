<%-- The groups as they are set, with a program's results where there are some. --%>
@import java.util.*
@import stones.grader.program.*
@import stones.testcases.Words
@import stones.web.grading.Points
@param ProgramRules rules
@param List<Judging.GroupResult> results = java.util.List.of()
@template.part.table(label = "Groups", head = @`<th>Group</th>@if(results.isEmpty())<th>Grids</th>@else<th>Verdict</th>@endif<th>CPU time</th><th>Share</th>`, body = @`
  @for(int i = 0; i < rules.groups().size(); i++)
    !{var group = rules.groups().get(i); var grids = group.grids();}
    <tr>
      <th scope="row">${group.name()}</th>
      @if(results.isEmpty())
        <td>${grids == null ? "A fixed set" : grids.size().toString()}@if(grids != null && grids.emptyCells() != null), with ${Words.count(grids.emptyCells(), "empty cell")}@endif@if(grids != null && group.suite() != null), and a fixed set@endif</td>
        <td>${group.seconds().toPlainString()} s</td>
      @else
        <td>@template.assignment.program.verdict(results.get(i).verdict())</td>
        <td>${Points.text(results.get(i).cpuMillis() / 1000.0)} of ${group.seconds().toPlainString()}&nbsp;s</td>
      @endif
      <td>${group.share().toPlainString()}%</td>
    </tr>
  @endfor
`)
