@import stones.web.assignment.announcement.AnnouncementService
@param stones.web.http.Page page
@param stones.web.assignment.announcement.AnnouncementRoutes.AnnouncementsView view
!{var assignment = view.context().assignment(); boolean staff = view.context().access().isStaff(); String path = assignment.path() + "/announcements";}
@template.layout(page = page, title = "Announcements", content = @`
  @template.assignment.tabs(page, view.context(), "Announcements")
  <div class="prose">
    @if(staff)
      <form method="post" action="${page.url(path)}">
        @template.part.csrf(page)
        <label>A new announcement<textarea name="text" rows="3" maxlength="${AnnouncementService.MAX_LENGTH}" required>${page.value("text")}</textarea></label>
        <p class="muted">It appears at once for every student for whom the assignment has opened, also if they have not pressed Start.</p>
        <button class="primary">Announce</button>
      </form>
    @endif
    @if(view.announcements().isEmpty())<p class="empty">There are no announcements.</p>@endif
    @for(var each : view.announcements())
      @template.assignment.announcement.card(each, assignment.course().zone(), @`Announcement`)
      @if(staff)@template.part.button(page = page, action = path + "/" + each.id() + "/remove", label = "Remove", style = "quiet")@endif
    @endfor
  </div>
`)
