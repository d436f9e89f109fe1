@param String search
@param gg.jte.Content filters = null
<form class="search" role="search"><label>Search<input type="search" name="q" value="${search}"></label>${filters}<button>Search</button></form>
