@import stones.testcases.Words
@import stones.web.assignment.ChangeEffect
@param stones.web.http.Page page
@param stones.web.assignment.ChangeForm.PreviewView view
!{long falls = view.effect().changes().stream().filter(ChangeEffect.GradeChange::falls).count();}
@template.layout(page = page, title = "Preview", width = "narrow", content = @`
@template.assignment.breadcrumb(page, view.assignment())
<h1>${view.effect().changes().isEmpty() ? "No grade changes" : (view.effect().changes().size() - falls) + " up, " + falls + " down"}</h1>
<p class="lead">Nothing is changed yet. The log would read: ${view.effect().summary()}</p>
@for(String warning : view.effect().warnings())<p class="banner warn">${warning}</p>@endfor
<form method="post"  enctype="multipart/form-data" class="actions">
  @for(String name : view.fields().names())@if(!name.equals("confirm"))<input type="hidden" name="${name}" value="${view.fields().raw(name)}">@endif@endfor
  <button class="primary" name="confirm" value="true">Confirm</button>
  <a class="button" href="${page.url(view.assignment().path())}">Cancel</a>
</form>
@if(!view.effect().changes().isEmpty())
@template.part.table(label = "Grades that change", head = @`<th>Student</th><th>Now</th><th>After</th>`, body = @`
  @for(ChangeEffect.GradeChange change : view.effect().changes())
  <tr>
    <th scope="row">${change.login()} <small>${change.name()}</small></th>
    <td>${change.before() == null ? "Blank" : change.before().toPlainString()}</td>
    <td>${change.after() == null ? "Blank" : change.after().toPlainString()} <span class="tag ${change.falls() ? "bad" : "good"}">${change.falls() ? "falls" : "rises"}</span></td>
  </tr>
  @endfor
`)
@endif
`)
