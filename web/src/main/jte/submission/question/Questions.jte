@import stones.testcases.Words
@import stones.web.submission.question.Question
@param stones.web.http.Page page
@param stones.web.submission.question.QuestionRoutes.QuestionsView view
!{var course = view.access().course();}
@template.layout(page = page, title = "Questions", content = @`
  @template.course.tabs(page, view.access(), "Questions")
  @if(view.questions().isEmpty())<p class="empty">Nobody has asked anything. Students ask on the page of an assignment or of a submission.</p>@endif
  <ul class="rows">
    @for(Question question : view.questions())
      <li>
        <span><a href="${page.url(question.path())}"><bdi>${question.student()}</bdi>, in ${question.title()}</a> <small>${question.login()}</small>@if(question.dropped()) <span class="tag bad">dropped</span>@endif<br>
          <strong><bdi>${question.fromStaff() ? "Staff" : question.student()}</bdi>:</strong> ${Words.line(question.text(), 140)}<br><small>@template.part.time(question.madeAt(), course.zone())</small></span>
        <span class="tag ${question.state() == Question.State.OPEN ? "bad" : ""}">${question.state().title()}</span>
      </li>
    @endfor
  </ul>
  @template.part.paging(page, view.paging())
`)
