@import gg.jte.Content
@import stones.web.http.Page
@param Page page
@param String title
@param Content content
@param String width = ""
@param Content head = null
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Stones Judge</title>
  <link rel="icon" href="${page.url("/assets/icon.svg")}">
  <link rel="stylesheet" href="${page.url("/assets/site.css")}">
  <link rel="stylesheet" href="${page.url("/assets/board.css")}">
  <script type="module" src="${page.url("/assets/site.js")}"></script>
  ${head}
</head>
<body data-account="${page.caller().map(caller -> caller.login()).orElse(null)}">
<a class="skip" href="#main">Skip to the content</a>
<header class="site">
  <a class="brand" href="${page.url("/")}"><img src="${page.url("/assets/icon.svg")}" alt="" width="26" height="26">Stones Judge</a>
  @if(!page.framed() || page.caller().isPresent())
  <nav aria-label="Site">
    <a href="${page.url("/#practice")}">Practice</a>
    <a href="${page.url("/learn")}">Learn</a>
    <a href="${page.url("/code")}">Code</a>
    @if(page.caller().isPresent())<a href="${page.url("/courses")}">Courses</a>@endif
    @if(page.isInstructorOrAdmin())<a href="${page.url("/suites")}">Suites</a><a href="${page.url("/workbench")}">Workbench</a>@endif
    @if(page.isAdmin())<a href="${page.url("/people")}">People</a><a href="${page.url("/lms")}">LMS</a>@endif
    @if(page.caller().isPresent())<a href="${page.url("/account")}">Account</a>@else<a href="${page.url("/sign-in")}">Sign in</a>@endif
  </nav>
  @endif
</header>
<main id="main" class="${width}">
  @if(!page.notice().isEmpty())<p class="banner good" role="status">${page.notice()}</p>@endif
  @if(!page.error().isEmpty())<p class="banner bad" role="alert">${page.error()}</p>@endif
  ${content}
</main>
</body>
</html>
