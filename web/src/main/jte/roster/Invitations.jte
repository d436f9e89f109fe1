@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.roster.InvitationRoutes.InvitationsView view
!{var course = view.access().course(); var plan = view.plan();}
@template.layout(page = page, title = "Invitations", content = @`
@template.course.breadcrumb(page, course, "Roster", "/members")
<h1>Invitations</h1>
@if(plan.recipients().isEmpty())
  <p class="lead">There is nobody to invite now. An invitation goes to each member who has an address and no way to sign in.</p>
@else
  <p class="lead">${Words.count(plan.recipients().size(), "member")} with no way to sign in can be invited. Each gets a link that sets their password, and works for 14 days. Earlier links keep working.</p>
  @if(view.access().isInstructor())@template.part.button(page = page, action = course.path() + "/invitations", label = "Send " + Words.count(plan.recipients().size(), "invitation"), style = "primary")@endif
@endif
@if(!view.failed().isEmpty())
  <h2>Mail that failed</h2>
  <p class="muted">To correct an address, import the roster again. Then send the invitations again.</p>
  @template.account.mail.failures(view.failed(), course.zone())
@endif
@if(!plan.skipped().isEmpty())
  <h2>Who gets no mail</h2>
  <ul class="rows">@for(var each : plan.skipped())<li><span><strong>${each.login()}</strong> ${each.reason()}</span></li>@endfor</ul>
@endif
@if(!plan.recipients().isEmpty())
  <h2>Who gets a mail</h2>
  <ul class="rows">@for(var each : plan.recipients())<li><span><strong>${each.login()}</strong> ${each.address()}</span></li>@endfor</ul>
@endif
`)
