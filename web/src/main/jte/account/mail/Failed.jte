@param stones.web.http.Page page
@param stones.web.account.mail.MailRoutes.FailedView view
@template.layout(page = page, title = "Mail that failed", content = @`
<p class="eyebrow"><a href="${page.url("/people")}">People</a></p>
<h1>Mail that failed</h1>
<p class="lead">Waiting to be sent: ${stones.testcases.Words.count(view.waiting(), "mail")}.</p>
@if(view.failed().isEmpty())<p class="empty">No mail has failed.</p>@else@template.account.mail.failures(view.failed())@endif
`)
