@param stones.web.http.Page page
@param String name
@param String label
@param String type = "text"
@param Object value = ""
@param String hint = ""
@param boolean required = false
@param String autocomplete = "off"
<label>${label}
  <input type="${type}" name="${name}" value="${type.equals("password") ? "" : page.value(name, value)}" required="${required}" autocomplete="${autocomplete}" step="${type.equals("number") ? "any" : null}">
  @if(!hint.isEmpty())<small>${hint}</small>@endif
</label>
