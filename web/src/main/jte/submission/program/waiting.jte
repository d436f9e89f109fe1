<%-- waiting.js keeps this up to date, and loads the page again once the wait is over. --%>
@param stones.web.http.Page page
@param stones.web.submission.program.QueuePlace place
@param String path
<div class="banner ${place.noWorker() ? "warn" : ""}" data-waiting="${page.url(path + "/status")}">
  <p role="status">${place.inWords()}</p>
  <noscript><p><a href="${page.url(path)}">Look again</a></p></noscript>
</div>
