@param stones.web.http.Page page
@param stones.web.report.agenda.NewsService.News news
<div id="news" data-part aria-live="polite">
  @for(var reply : news.replies())
    <p class="banner good"><strong>New reply:</strong> <a href="${page.url(reply.path())}">Staff have answered your question on ${reply.title()}</a></p>
  @endfor
  @for(var each : news.announcements())
    @template.assignment.announcement.card(announcement = each.announcement(), zone = each.assignment().course().zone(), heading = @`Announcement on <a href="${page.url(each.assignment().path())}">${each.assignment().settings().title()}</a>`)
  @endfor
</div>
