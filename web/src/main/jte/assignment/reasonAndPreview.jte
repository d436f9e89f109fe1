@param stones.web.http.Page page
@param String label = "Preview the change"
@param String reasonLabel = "Reason, which the students concerned and the course's staff will see"
@template.part.field(page = page, name = "reason", label = reasonLabel)
<button class="primary">${label}</button>
