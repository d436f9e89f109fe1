@param stones.web.assignment.announcement.Announcement announcement
@param java.time.ZoneId zone
@param gg.jte.Content heading
<div class="banner announcement"><small>${heading}, @template.part.time(announcement.postedAt(), zone)</small><p class="message">${announcement.text()}</p></div>
