@import stones.web.account.Account
@param stones.web.http.Page page
@param java.util.List<Account> people
@param stones.web.http.Paging paging
@param String search
@template.layout(page = page, title = "People", content = @`
<h1>People</h1>
<div class="split">
  <section aria-label="Accounts">
    @template.part.search(search)
    @if(people.isEmpty())<p class="empty">Nobody matches.</p>@endif
    <ul class="rows">
      @for(Account person : people)
      <li>
        <span><strong>${person.login()}</strong> ${person.name()} @if(person.admin())<span class="tag">Admin</span>@endif @if(!person.active())<span class="tag">No password yet</span>@endif</span>
        @template.part.button(page = page, action = "/people/" + person.login() + "/link", label = "New link")
      </li>
      @endfor
    </ul>
    @template.part.paging(paging)
  </section>
  <form method="post" action="/people" class="card">
    <h2>Add a person</h2>
    @template.part.csrf(page)
    @template.part.field(page = page, name = "login", label = "Login", required = true)
    @template.part.field(page = page, name = "name", label = "Name (optional)")
    @template.part.check(page = page, name = "admin", label = "An admin of the whole judge")
    <button class="primary">Add, and show their link</button>
  </form>
</div>
`)
