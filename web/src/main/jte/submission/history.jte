@import stones.web.submission.Desk
@param Desk desk
@param java.util.List<Desk.Entry> entries
@if(!entries.isEmpty())
<h2>History</h2>
@template.part.table(label = "History", head = @`<th>Receipt</th><th>Case</th><th>Received</th><th>Verdict</th>`, body = @`
  @for(int i = entries.size() - 1; i >= 0; i--)
  !{Desk.Entry entry = entries.get(i);}
  <tr>
    <th scope="row"><a href="${desk.assignment().path()}/submissions/${entry.id()}">Replay #${entry.id()}</a></th>
    <td>${entry.caseName()}@if(entry.revision() > 1), revision ${entry.revision()}@endif</td>
    <td>@template.part.time(entry.receivedAt(), desk.assignment().course().zone())</td>
    <td>@template.submission.verdict(entry.verdict())</td>
  </tr>
  @endfor
`)
@endif
