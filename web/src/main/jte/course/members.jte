@import stones.web.course.*
@param stones.web.http.Page page
@param Seat seat
@param java.util.List<Member> members
@param stones.web.http.Paging paging
@param String search
!{String path = seat.course().path();}
@template.layout(page = page, title = "Roster", content = @`
@template.course.crumb(seat.course())
<h1>Roster</h1>
@if(seat.isInstructor())
<div class="actions">
  <a class="button primary" href="${path}/roster">Import a roster</a>
  @template.part.button(page = page, action = path + "/links.csv", label = "Download activation links")
</div>
<p class="muted">The download holds a new one-time link for each student who has no password yet. Send each student only their own.</p>
@endif
<div class="split">
  <section aria-label="Members">
    @template.part.search(search)
    @if(members.isEmpty())<p class="empty">Nobody matches.</p>@endif
    <ul class="rows">
      @for(Member member : members)
      <li>
        <span><strong>${member.login()}</strong> ${member.name()}
          @if(member.role() != Role.STUDENT)<span class="tag">${member.role().id()}</span>@endif
          @if(member.dropped())<span class="tag bad">dropped</span>@elseif(!member.active())<span class="tag">no password yet</span>@endif
        </span>
        @if(seat.isInstructor() && !member.dropped() && member.id() != seat.caller().id())
        <div class="actions">
          @if(member.role() == Role.STUDENT || page.isAdmin())@template.part.button(page = page, action = path + "/members/" + member.login() + "/link", label = "New link")@endif
          @template.part.button(page = page, action = path + "/members/" + member.login() + "/drop", label = "Drop")
        </div>
        @endif
      </li>
      @endfor
    </ul>
    @template.part.paging(paging)
  </section>
  @if(seat.isInstructor())
  <form method="post" action="${path}/members" class="card">
    <h2>Add one, or change a role</h2>
    @template.part.csrf(page)
    @template.part.field(page = page, name = "login", label = "Login", required = true)
    @template.part.field(page = page, name = "name", label = "Name (optional)")
    @template.part.select(page = page, name = "role", label = "Role", options = java.util.List.of("student", "assistant", "instructor"))
    <button>Save</button>
  </form>
  @endif
</div>
`)
