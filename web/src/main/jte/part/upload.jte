@param stones.web.http.Page page
@param String action
@param String hint
@param String example
<form method="post" action="${page.url(action)}" enctype="multipart/form-data" class="card" data-busy="Sending…" data-drop>
  @template.part.csrf(page)
  <label>Choose files, or drop them here<input type="file" name="file" multiple><small>${hint}</small></label>
  <label>Or paste the text<textarea name="text" rows="6" spellcheck="false" placeholder="${example}">
${page.value("text")}</textarea></label>
  <button class="primary">Preview</button>
</form>
