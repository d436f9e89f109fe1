@param stones.web.http.Page page
@param String name
@param String label
@param java.util.List<String> options
@param Object value = ""
<%-- An option is "value", or "value: what it means". --%>
<label>${label}
  <select name="${name}">
    @for(String option : options)
      !{String id = option.split(": ", 2)[0];}
      <option value="${id}" selected="${id.equals(page.value(name, value))}">${option.isEmpty() ? "None" : option.replaceFirst("^(true|false): ", "")}</option>
    @endfor
  </select>
</label>
