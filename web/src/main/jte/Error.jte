@param stones.web.http.Page page
@param stones.web.http.server.ErrorReply error
@template.layout(page = page, title = error.title(), width = "narrow", content = @`
<section class="empty">
  @if(!error.isEarly())<p class="eyebrow">Error ${error.status()}</p>@endif
  <h1>${error.title()}</h1>
  <p>${error.detail()}</p>
  @if(error.isEarly())<p>Keep this page open. It goes on by itself.</p>@endif
  @if(!page.framed())<p><a class="button" href="${page.url("/")}">Go to the home page</a></p>@endif
</section>
`)
