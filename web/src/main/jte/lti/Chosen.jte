@param stones.web.http.Page page
@param stones.web.lti.launch.DeepLinkService.Answer answer
@template.layout(page = page, title = "Back to the LMS", width = "narrow", content = @`
<form method="post" action="${answer.url()}" class="empty" data-submit>
  <h1>The assignment is chosen</h1>
  <input type="hidden" name="JWT" value="${answer.token()}">
  <button class="primary">Back to the LMS</button>
</form>
`)
