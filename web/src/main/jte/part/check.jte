@param stones.web.http.Page page
@param String name
@param String label
@param boolean checked = false
<label class="check"><input type="checkbox" name="${name}" checked="${page.error().isEmpty() ? checked : page.typed().has(name)}"><span>${label}</span></label>
