@param stones.web.http.Page page
@param String label = "Preview the change"
@template.part.field(page = page, name = "reason", label = "Reason, which the students concerned will see")
<button class="primary">${label}</button>
