@param stones.web.http.Page page
@param stones.web.http.Paging paging
@if(paging.pages() > 1)
<nav class="paging" aria-label="Pages">
  @if(paging.number() > 1)<a href="${page.url(paging.link() + "1")}">First</a><a href="${page.url(paging.link() + (paging.number() - 1))}">Previous</a>@endif
  <span>Page ${paging.number()} of ${paging.pages()}</span>
  @if(paging.number() < paging.pages())<a href="${page.url(paging.link() + (paging.number() + 1))}">Next</a><a href="${page.url(paging.link() + paging.pages())}">Last</a>@endif
</nav>
@endif
