@import stones.testcases.*
@import stones.web.submission.*
@param stones.web.http.Page page
@param Desk desk
@param Bulk.Result preview
@param String sheet
@template.layout(page = page, title = "Your answers", width = "narrow", content = @`
@template.assignment.crumb(desk.assignment())
<h1>Nothing is submitted yet</h1>
@if(!preview.problems().isEmpty())
<section class="banner bad">
  <h2>Mend these first</h2>
  <ul>@for(Problem problem : preview.problems().stream().limit(100).toList())<li>${problem.toString()}</li>@endfor</ul>
  <p><a href="${desk.assignment().path()}/answers">Upload again</a></p>
</section>
@endif
<ul class="rows">@for(Bulk.Line line : preview.answers())<li><strong>${line.caseName()}</strong><span>${line.unchanged() ? "Unchanged, so it uses no attempt" : "A new attempt"}</span></li>@endfor</ul>
@if(preview.problems().isEmpty())
@template.submission.penalty(desk)
<form method="post" enctype="multipart/form-data" data-busy="Submitting…">
  @template.part.csrf(page)
  <input type="hidden" name="text" value="${sheet}">
  <button class="primary" name="confirm" value="true">Submit ${Words.count(preview.answers().size(), "answer")}</button>
</form>
@endif
`)
