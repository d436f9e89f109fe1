@param String search
<form class="search" role="search"><label>Search by login or name<input type="search" name="q" value="${search}"></label><button>Search</button></form>
