@import stones.grader.language.Language
@import stones.testcases.Words
@param stones.web.http.Page page
@param stones.web.submission.code.CodeRoutes.CodeView view
!{var assignment = view.assignment();}
@template.layout(page = page, title = "Code", head = @`
  <link rel="stylesheet" href="${page.url("/assets/ace/ace.css")}">
  <link rel="stylesheet" href="${page.url("/assets/code.css")}">
  <script defer src="${page.url("/assets/ace/ace.js")}"></script>
  <script type="module" src="${page.url("/assets/code.js")}"></script>
`, content = @`
  @if(assignment != null)@template.assignment.breadcrumb(page, assignment)@endif
  <h1>${assignment == null ? "Test your function" : view.takesPrograms() ? "Write your program" : "Answer with a function"}</h1>
  @if(assignment != null)@template.assignment.clock(page, assignment, view.progress())@endif
  <p class="lead">Write or paste <code translate="no">minimumMoves(grid)</code>. ${view.inBrowser().containsAll(view.languages()) ? "It runs" : "Test is free. Python and JavaScript run"} in your own browser on all ${Words.number(view.grids())} grids of 3 x 3, and you see the smallest one that it gets wrong.@if(!view.inBrowser().containsAll(view.languages())) The other languages are tested on the judge, on public grids of any size.@endif</p>
  @if(assignment != null)
    <p>For this assignment it must return ${switch (assignment.settings().expect()) { case COUNT -> "the fewest number of moves"; case SEQUENCE -> "the moves, as a list like [[0, 0, 0, 1]], each from a row and column to a row and column"; case EITHER -> "the fewest number of moves, or the moves as a list like [[0, 0, 0, 1]]"; }}. ${view.takesPrograms() ? "The hidden grids" : "Your grids"} may have any size.</p>
    @if(view.takesPrograms())@template.assignment.deadline(assignment, view.progress(), true)@endif
    @if(!view.maySubmit())<p class="banner">Only a student to whom the assignment is open can ${view.takesPrograms() ? "send a program" : "run a function on its grids"}.</p>@endif
  @endif
  <noscript><p class="banner warn">This page needs JavaScript. The terminal, below, does without.</p></noscript>
  <section class="code" aria-label="Your function" data-total="${view.grids()}" data-seconds="${view.seconds()}" data-expect="${assignment == null ? null : assignment.settings().expect().id()}" data-place="${assignment == null ? null : assignment.course().slug() + "/" + assignment.slug()}" hidden>
    <div class="actions">
      <label>Language <select name="language">@for(Language language : view.languages())<option value="${language.editorMode}" data-file="solution.${language.id()}" data-starter="${language.harness.starter()}" data-here="${view.inBrowser().contains(language) ? "true" : null}">${language.title}</option>@endfor</select></label>
      <button type="button" class="${view.maySubmit() ? "" : "primary"}" data-act="test">Test</button>
      @if(view.maySubmit() && view.takesPrograms())<button class="primary" form="program" data-act="send">Send${view.progress().programRules().attemptsLeft().map(left -> " (" + Words.count(left, "attempt") + " left)").orElse("")}</button>
      @elseif(view.maySubmit())<button type="button" class="primary" data-act="answer" data-here data-assignment="${page.url(assignment.path())}">Run on my grids</button>@endif
      <button type="button" data-act="stop" disabled>Stop</button>
    </div>
    @if(!view.inBrowser().contains(Language.PYTHON) && !view.languages().contains(Language.PYTHON))<p class="muted">Python is not offered here. It needs a judge that was built with npm on the PATH, which fetches Pyodide.</p>@endif
    <div translate="no" class="editor"></div>
    <small>Ctrl+Enter tests. Escape and then Tab leaves the editor. The draft stays in this browser.</small>
    <p class="banner warn unstored" role="alert" hidden>This browser cannot store your draft. Copy your code to a file before you leave.</p>
    <details class="drafts" hidden></details>
    <form class="own-grid">
      <label>A grid of your own<textarea name="grid" rows="1" required spellcheck="false" data-keep>[[1,3,0],[1,0,0],[1,0,3]]</textarea></label>
      <button data-here>Run on this grid</button>
      <small>It shows what your function returns and prints, and not whether that is right.@if(!view.inBrowser().containsAll(view.languages())) It works only for the languages that run in your browser.@endif</small>
    </form>
    <div class="running" hidden><progress aria-label="Grids tried"></progress><small></small></div>
    <p class="status" role="status"></p>
    <div class="outcome" tabindex="-1"></div>
    @if(assignment != null)<form action="${page.url(assignment.path() + "/trial")}" data-trial hidden>@template.part.csrf(page)</form>@endif
    @if(view.maySubmit() && view.takesPrograms())
      <form id="program" method="post" action="${page.url(assignment.path() + "/programs")}" enctype="multipart/form-data" data-program hidden>
        @template.part.csrf(page)
        <input type="hidden" name="key" value="${stones.web.common.Secrets.newSecret()}">
        <input type="file" name="file" hidden>
      </form>
    @elseif(view.maySubmit())
      <form method="post" action="${page.url(assignment.path() + "/answers")}" enctype="multipart/form-data" data-answers hidden>
        @template.part.csrf(page)
        <input type="file" name="file" multiple hidden>
        <button class="primary">Preview the other answers</button>
      </form>
    @endif
  </section>
  <h2 id="terminal">In a terminal, also in other languages</h2>
  <p>Download <a href="${page.url("/stones-grader.jar")}">stones-grader.jar</a>. It needs Java 17, and uses your own compiler.</p>
  <pre translate="no" class="source" tabindex="0">java -jar stones-grader.jar test solution.py
java -jar stones-grader.jar test Solution.java --any-size</pre>
  @if(assignment != null)
    <p>To send your ${view.takesPrograms() ? "program" : "answers"} from there, make a token on your <a href="${page.url("/account")}">Account</a> page. You see what would be sent before it goes.</p>
    <pre translate="no" class="source" tabindex="0">export STONES_TOKEN=your-token
java -jar stones-grader.jar submit ${view.address()} solution.py</pre>
    <p>In PowerShell, the first line is <code translate="no">$env:STONES_TOKEN = "your-token"</code>.</p>
  @else
    <p>With <code translate="no">--any-size</code> it goes on to other shapes and larger grids, and says how far your method reaches. If you are stuck, <a href="${page.url("/learn")}">learn the methods</a>.</p>
  @endif
`)
