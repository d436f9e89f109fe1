@param stones.web.http.Page page
@param stones.web.assignment.announcement.AnnouncementRoutes.AnnouncementsView view
!{var assignment = view.context().assignment(); var all = view.announcements();}
<div id="announcements" data-part>
  @for(var each : all.stream().limit(3).toList())@template.assignment.announcement.card(each, assignment.course().zone(), @`Announcement`)@endfor
  @if(all.size() > 3)<p><a href="${page.url(assignment.path() + "/announcements")}">Read all ${all.size()} announcements</a></p>@endif
</div>
