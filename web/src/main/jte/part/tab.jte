@param stones.web.http.Page page
@param String current
@param String label
@param String path
<a href="${page.url(path)}" aria-current="${label.equals(current) ? "page" : null}">${label}</a>
