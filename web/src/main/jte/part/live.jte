<%-- A part that live.js fetches, and keeps up to date. It is usually empty, so it does not say when that fails. --%>
@param stones.web.http.Page page
@param String path
@param String id
<div data-live="${page.url(path)}" data-pause="3000" data-quiet><div id="${id}" data-part aria-live="polite"></div></div>
<noscript><p><a href="${page.url(path)}">Look for announcements</a></p></noscript>
