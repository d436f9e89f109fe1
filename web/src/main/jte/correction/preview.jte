@import stones.testcases.Words
@import stones.web.correction.Corrections
@param stones.web.http.Page page
@param stones.web.assignment.Assignment assignment
@param Corrections.Effect effect
!{long falls = effect.changes().stream().filter(Corrections.Shift::falls).count();}
@template.layout(page = page, title = "Preview", width = "narrow", content = @`
@template.assignment.crumb(assignment)
<h1>${effect.changes().isEmpty() ? "No grade changes" : (effect.changes().size() - falls) + " up, " + falls + " down"}</h1>
<p class="lead">Nothing is changed yet. The log would read: ${effect.summary()}</p>
@for(String warning : effect.warnings())<p class="banner warn">${warning}</p>@endfor
<form method="post" action="${page.path()}" enctype="multipart/form-data" class="actions">
  @for(String name : page.posted().names())@if(!name.equals("confirm"))<input type="hidden" name="${name}" value="${page.posted().raw(name)}">@endif@endfor
  <button class="primary" name="confirm" value="true">Confirm</button>
  <a class="button" href="${assignment.path()}">Cancel</a>
</form>
@if(!effect.changes().isEmpty())
@template.part.table(label = "Grades that change", head = @`<th>Student</th><th>Now</th><th>After</th>`, body = @`
  @for(Corrections.Shift shift : effect.changes())
  <tr>
    <th scope="row">${shift.login()} <small>${shift.name()}</small></th>
    <td>${shift.before() == null ? "Blank" : shift.before().toPlainString()}</td>
    <td>${shift.after() == null ? "Blank" : shift.after().toPlainString()} <span class="tag ${shift.falls() ? "bad" : "good"}">${shift.falls() ? "falls" : "rises"}</span></td>
  </tr>
  @endfor
`)
@endif
`)
