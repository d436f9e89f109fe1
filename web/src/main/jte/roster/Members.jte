@import stones.web.course.*
@import stones.web.http.Choice
@param stones.web.http.Page page
@param stones.web.roster.MemberRoutes.MembersView view
!{String path = view.access().course().path();}
@template.layout(page = page, title = "Roster", content = @`
@template.course.tabs(page, view.access(), "Roster")
  <div class="links">
    @if(view.access().isInstructor())<a class="button primary" href="${page.url(path + "/roster")}">Import a roster</a>@endif
    @if(view.sendsMail() && view.access().isInstructor())<a class="button" href="${page.url(path + "/invitations")}">Mail invitations</a>@endif
    <a href="${page.url(path + "/join-link")}">Join link</a>
    @if(view.access().isTrusted())@template.part.button(page = page, action = path + "/links.csv", label = "Download activation links", style = "quiet")@endif
    @if(view.access().isInstructor())<a href="${page.url(path + "/duplicates")}">Students listed twice</a>@endif
  </div>
  @if(view.access().isTrusted())
    <p class="muted">The download holds a new one-time link for each student who has no way to sign in yet. Send each student only their own. Links from an earlier download keep working, while New link and Drop end a person's earlier ones.</p>
@endif
@if(view.failedMail() > 0)<p class="banner warn">${stones.testcases.Words.count(view.failedMail(), "mail")} could not be sent. <a href="${page.url(path + "/invitations")}">See what failed</a></p>@endif
@if(!view.toAdmit().isEmpty())
  <div class="banner">
    <p>${stones.testcases.Words.count(view.toAdmit().size(), "guest")} joined by link, and cannot see timed or held work. Admit only those who are not on the roster under another name.</p>
    @if(view.toAdmit().size() > 1)@template.roster.admit(page, view.access().course(), view.toAdmit(), "Admit all " + view.toAdmit().size())@endif
  </div>
@endif
<div class="split">
  <section aria-label="Members">
    @template.part.search(view.search(), @`@template.part.section(view.filter())`)
    @if(view.members().isEmpty())<p class="empty">Nobody matches.</p>@endif
    <ul class="rows">
      @for(Member member : view.members())
      <li>
        <span><strong>@if(view.access().mayChange(member))<a href="${page.url(path + "/members/" + member.login())}">${member.login()}</a>@else${member.login()}@endif</strong> ${member.name()}
              @if(!member.alias().isEmpty())<small>alias ${member.alias()}</small>@endif
              @if(!member.section().isEmpty())<small>${member.section()}</small>@endif
              @if(member.timeFactor() != 1)<span class="tag">time × ${stones.web.grading.Points.exact(member.timeFactor())}</span>@endif
              @if(member.guest())<span class="tag">joined by link${member.admitted() ? "" : ", not admitted"}</span>@endif
          @if(member.role() != Role.STUDENT)<span class="tag">${member.role().title()}</span>@endif
          @if(member.dropped())<span class="tag bad">dropped</span>@elseif(!member.active())<span class="tag">no password yet</span>@endif
        </span>
        @if(member.dropped() && view.access().isInstructor())@template.roster.bringBack(page, view.access().course(), member)@endif
        @if(!member.dropped() && member.id() != view.access().caller().id())
        <div class="actions">
          @if(!member.admitted())@template.roster.admit(page, view.access().course(), java.util.List.of(member.login()), "Admit", "quiet")@endif
          @if(view.otherIssuers().containsKey(member.login()))<small>A link must come from ${view.otherIssuers().get(member.login())}</small>@elseif(view.access().isTrusted())@template.part.button(page = page, action = path + "/members/" + member.login() + "/link", label = "New link", style = "quiet")@endif
          @if(view.access().mayChange(member))@template.part.button(page = page, action = path + "/members/" + member.login() + "/drop", label = "Drop", style = "quiet")@endif
        </div>
        @endif
      </li>
      @endfor
    </ul>
    @template.part.paging(page, view.paging())
  </section>
  @if(view.access().isInstructor())
  <form method="post" action="${page.url(path + "/members")}" class="card">
    <h2>Add or change one person</h2>
    @template.part.csrf(page)
    @template.part.field(page = page, name = "login", label = "Login", required = true)
    @template.part.field(page = page, name = "name", label = "Name (optional)")
    @template.part.select(page = page, name = "role", label = "Role", options = java.util.List.of(new Choice("", "As it is, or student if new"), new Choice("student", "student"), new Choice("assistant", "assistant"), new Choice("instructor", "instructor")))
    <button>Save</button>
  </form>
  @endif
</div>
`)
