@import stones.web.account.Account
@param stones.web.http.Page page
@param stones.web.account.PeopleRoutes.PeopleView view
@template.layout(page = page, title = "People", content = @`
<h1>People</h1>
@if(view.sendsMail())<div class="links"><a href="${page.url("/mail")}">Mail that failed</a></div>@endif
<div class="split">
  <section aria-label="Accounts">
    @template.part.search(view.search())
    @if(view.people().isEmpty())<p class="empty">Nobody matches.</p>@endif
    <ul class="rows">
      @for(Account person : view.people())
      <li>
        <span><a href="${page.url("/people/" + person.login())}"><strong>${person.login()}</strong></a> ${person.name()} @if(person.admin())<span class="tag">Admin</span>@endif @if(person.disabled())<span class="tag">Disabled</span>@elseif(!person.active())<span class="tag">No password yet</span>@endif</span>
        @if(!person.disabled())@template.part.button(page = page, action = "/people/" + person.login() + "/link", label = "New link")@endif
      </li>
      @endfor
    </ul>
    @template.part.paging(page, view.paging())
  </section>
  <form method="post" action="${page.url("/people")}" class="card">
    <h2>Add a person</h2>
    @template.part.csrf(page)
    @template.part.field(page = page, name = "login", label = "Login", required = true)
    @template.part.field(page = page, name = "name", label = "Name (optional)")
    @template.part.check(page = page, name = "admin", label = "An admin of the whole judge")
    <button class="primary">Add, and show their link</button>
  </form>
</div>
`)
