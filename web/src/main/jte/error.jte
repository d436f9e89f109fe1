@import stones.web.http.*
@param Page page
@param Refusal refusal
@template.layout(page = page, title = refusal.title(), width = "narrow", content = @`
<section class="empty">
  <p class="eyebrow">Error ${refusal.status()}</p>
  <h1>${refusal.title()}</h1>
  <p>${refusal.detail()}</p>
  <p><a class="button" href="/">Go to the home page</a></p>
</section>
`)
