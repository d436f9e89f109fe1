@import stones.web.http.Choice
@param stones.web.http.Page page
@param String name
@param String label
@param java.util.List<Choice> options
@param Object value = ""
<label>${label}
<select name="${name}">
@for(Choice option : options)<option value="${option.value()}" selected="${option.value().equals(page.value(name, value))}">${option.label()}</option>@endfor
</select>
</label>
