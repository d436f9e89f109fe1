@import stones.web.submission.SourceFile
@param stones.web.assignment.Assignment assignment
@param stones.web.submission.SentSource source
<h2>Source</h2>
<p class="muted">Sent @template.part.time(source.receivedAt(), assignment.course().zone()). ${assignment.takesPrograms() ? "It is the program that counts." : "The judge never runs it."}</p>
@for(SourceFile file : source.files())
  <details open="${source.files().size() <= 3}"><summary>${file.name()}</summary><pre translate="no" class="source" tabindex="0">${file.text()}</pre></details>
@endfor
