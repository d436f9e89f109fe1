@import stones.testcases.*
@import stones.web.submission.*
@param stones.web.http.Page page
@param stones.web.submission.BulkRoutes.PreviewView view
@template.layout(page = page, title = "Your answers", width = "narrow", content = @`
@template.assignment.breadcrumb(page, view.assignment())
<h1>Nothing is submitted yet</h1>
  @template.assignment.clock(page, view.assignment(), view.progress())
@if(!view.report().problems().isEmpty())
<section class="banner bad">
  <h2>Fix these first</h2>
  <ul>@for(Problem problem : view.report().problems().stream().limit(100).toList())<li>${problem.toString()}</li>@endfor</ul>
  <p><a href="${page.url(view.assignment().path() + "/answers")}">Upload again</a></p>
</section>
@endif
@if(!view.ruleFaults().isEmpty())
<section class="banner warn">
  <h2>These will be wrong, and each still uses an attempt</h2>
  <ul>@for(BulkSubmission.Line line : view.report().answers())@if(view.ruleFaults().containsKey(line.caseName()))<li>${Names.title(line.caseName())}: ${view.ruleFaults().get(line.caseName())}</li>@endif@endfor</ul>
  <p><a href="${page.url(view.assignment().path() + "/answers")}">Upload again</a></p>
</section>
@endif
<ul class="rows">@for(BulkSubmission.Line line : view.report().answers())<li><strong>${Names.title(line.caseName())}</strong><span>${line.unchanged() ? "Unchanged, so it uses no attempt" : "A new attempt"}</span></li>@endfor</ul>
  @if(view.report().source() != null)<p>Source: ${String.join(", ", view.report().source().files())}${view.report().changesSource() ? "" : " (unchanged)"}</p>@endif
  @if(view.lacksSource())<p class="banner warn">This assignment asks for the source of your program, and there is none here. You can also upload it later, by itself.</p>@endif
  @if(view.report().problems().isEmpty() && view.report().changed() == 0 && !view.report().changesSource())
<p class="banner">Every answer is the same as your latest one, so there is nothing to submit.</p>
@elseif(view.report().problems().isEmpty())
@template.assignment.deadline(view.assignment(), view.progress())
<form method="post"  data-busy="Submitting…">
  @template.part.csrf(page)
  <input type="hidden" name="upload" value="${view.uploadId()}">
  <button class="primary" name="confirm" value="true">Submit ${view.report().changed() == 0 ? "the source" : Words.count(view.report().changed(), "answer")}</button>
</form>
@endif
`)
