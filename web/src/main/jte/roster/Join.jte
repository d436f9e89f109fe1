@param stones.web.http.Page page
@param stones.web.roster.JoinRoutes.JoinView view
@template.layout(page = page, title = "Join " + view.course().title(), width = "narrow", content = @`
  <h1>Join ${view.course().title()}</h1>
  <form method="post" action="${page.url(view.path())}" class="card" data-busy="Joining…">
    @template.part.csrf(page)
    @if(page.caller().isPresent())<p>You are signed in as ${page.caller().get().login()}.</p>@endif
    @template.part.field(page = page, name = "name", label = "Your name", required = true, value = page.caller().map(caller -> caller.name()).orElse(""), autocomplete = "nickname", hint = "Others see it on the scoreboard, so it may be a nickname.")
    @if(page.caller().isEmpty())@template.part.field(page = page, name = "password", label = "Choose a password", type = "password", required = true, autocomplete = "new-password", hint = "At least 8 characters.")@endif
    <button class="primary">Join</button>
  </form>
  @if(page.caller().isEmpty())<p class="muted">If you have an account here, or are on this course's roster, <a href="${page.url("/sign-in?next=" + view.path())}">sign in first</a>.</p>@endif
`)
