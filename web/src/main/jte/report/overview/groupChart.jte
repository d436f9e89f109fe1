@import stones.grader.program.GroupVerdict
@import stones.web.grading.Points
@param stones.web.report.overview.Statistics statistics
!{int everyone = Math.max(1, statistics.students());}
<h2>How far the class has come</h2>
<p class="muted">Each student is counted with the program that counts for them.</p>
@template.part.table(label = "Groups", head = @`<th>Group</th><th>Chart</th><th>Students</th>`, body = @`
  @for(var group : statistics.groups())
    <tr>
      <th scope="row">${group.name()}</th>
      <td><svg class="bar" aria-hidden="true">
        !{double start = 0;}
        @for(var verdict : group.verdicts().entrySet())
          <rect class="${switch (verdict.getKey()) { case ACCEPTED -> "accepted"; case TIME_LIMIT, MEMORY_LIMIT, NOT_OPTIMAL -> "not_optimal"; default -> "wrong_count"; }}" height="100%" x="${Points.percent(start / everyone)}" width="${Points.percent((double) verdict.getValue() / everyone)}"></rect>
          !{start += verdict.getValue();}
        @endfor
      </svg></td>
      <td>${group.verdicts().isEmpty() ? "No programs yet" : group.verdicts().entrySet().stream().map(verdict -> verdict.getValue() + " " + verdict.getKey().title.toLowerCase(java.util.Locale.ROOT)).collect(java.util.stream.Collectors.joining(", "))}</td>
    </tr>
  @endfor
`)
