@param stones.web.http.Page page
<input type="hidden" name="csrf" value="${page.formToken()}">
