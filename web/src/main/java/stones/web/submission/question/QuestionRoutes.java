package stones.web.submission.question;

import gg.jte.generated.precompiled.submission.question.JteQuestionGenerated;
import gg.jte.generated.precompiled.submission.question.JteQuestionsGenerated;
import java.util.List;
import stones.web.account.Logins;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.progress.ProgressService;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseRoles;
import stones.web.course.Member;
import stones.web.grading.StudentProgress;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The staff's list of a course's questions, and a question about an assignment. One about a submission is on its page. */
public record QuestionRoutes(
        QuestionService questions,
        ProgressService progress,
        CourseRoles<CourseAccess> roles,
        CourseRoles<AssignmentContext> assignmentRoles) {
    public record QuestionView(
            AssignmentContext context, Member student, StudentProgress progress, List<Message> messages) {}

    public record QuestionsView(CourseAccess access, List<Question> questions, Paging paging) {}

    public void register(Routes routes) {
        routes.get(CoursePages.PAGE + "/questions", roles.staff(), this::list);
        routes.form(
                        AssignmentPages.PAGE + "/students/{login}/question",
                        this::admitStaffAndAsker,
                        this::page,
                        this::write)
                .framed();
    }

    private AssignmentContext admitStaffAndAsker(Request request) {
        AssignmentContext context = assignmentRoles.member().admit(request);
        return context.access().caller().login().equals(Logins.normalize(request.path("login")))
                ? context
                : assignmentRoles.staff().admit(request);
    }

    private Reply page(Request request, AssignmentContext context) {
        Member student = progress.student(context.assignment(), request.path("login"));
        return Reply.page(
                JteQuestionGenerated::render,
                new QuestionView(
                        context,
                        student,
                        progress.of(context.assignment(), student.id(), StudentProgress.Reader.STUDENT),
                        questions.read(
                                context.access(),
                                new QuestionTopic(context.assignment().id(), student.id(), null))));
    }

    private Reply write(Request request, AssignmentContext context) {
        Member student = progress.student(context.assignment(), request.path("login"));
        return QuestionPages.write(
                request,
                context,
                questions,
                new QuestionTopic(context.assignment().id(), student.id(), null),
                context.assignment().path() + "/students/" + student.login() + "/question");
    }

    private Reply list(Request request, CourseAccess access) {
        request.permit().reserveForSlowWork();
        List<Question> all = questions.ofCourse(access.course());
        Paging paging = Paging.of(request, all.size(), 100, access.course().path() + "/questions");
        return Reply.page(JteQuestionsGenerated::render, new QuestionsView(access, paging.slice(all), paging));
    }
}
