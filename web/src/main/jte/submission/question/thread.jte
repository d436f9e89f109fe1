@import stones.web.submission.question.*
@param stones.web.http.Page page
@param stones.web.assignment.AssignmentContext context
<%-- To which /question is added. --%>
@param String path
@param String login
@param java.util.List<Message> messages
@param stones.web.grading.StudentProgress progress
@param String subject = "the grade"
!{var assignment = context.assignment(); boolean staff = context.access().isStaff(); boolean asked = !messages.isEmpty();}
@if(asked || !staff)
  <section id="question" class="prose">
    <h2>${asked ? "Question" : "Ask"} about ${subject}</h2>
    @for(Message message : messages)
      <div class="card">
        <small>${message.fromStaff() ? "The course's staff" : login}, @template.part.time(message.madeAt(), assignment.course().zone())</small> @if(message.closes())<span class="tag">Closed</span>@endif
        <p class="message">${message.text()}</p>
      </div>
    @endfor
    @if(staff && assignment.takesPrograms())
      <p class="banner warn">The student sees your reply at once. Do not tell them a hidden grid${progress.showsVerdicts() ? "" : " or a verdict"}.</p>
    @elseif(staff && progress.status() != stones.web.grading.StudentProgress.Status.RELEASED)
      <p class="banner warn">Results are not out for this student, and they see your reply at once. Do not tell them ${progress.showsVerdicts() ? "the optimum" : "the verdict or the optimum"}.</p>
    @endif
    <form method="post" action="${page.url(path + "/question")}">
      @template.part.csrf(page)
    <input type="hidden" name="seen" value="${messages.size()}">
      <label>${staff ? "Your reply" : "Your question to the course's staff"}<textarea name="message" rows="3" maxlength="${QuestionService.MAX_LENGTH}" required="${!staff}">${page.value("message")}</textarea></label>
      <div class="actions">
        <button>${staff ? "Reply" : "Ask"}</button>
        @if(staff)<button name="close" value="true">Reply and close</button>@endif
      </div>
    </form>
  </section>
@endif
