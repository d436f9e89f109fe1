@param stones.web.http.Page page
@param String label
@param String key
@param String sort
@param String link
@param String note = ""
<th aria-sort="${sort.equals(key) ? "ascending" : sort.equals("-" + key) ? "descending" : null}"><a href="${page.url(link + (sort.equals(key) ? "-" : "") + key)}">${label}</a>${sort.equals(key) ? " ↑" : sort.equals("-" + key) ? " ↓" : ""}@if(!note.isEmpty())<br><small>${note}</small>@endif</th>
