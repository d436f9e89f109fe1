@param stones.web.http.Page page
@param String action
@param String label
@param String style = ""
<form method="post" action="${page.url(action)}" class="inline">@template.part.csrf(page)<button class="${style}">${label}</button></form>
