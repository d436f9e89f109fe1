package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import gg.jte.generated.precompiled.submission.JteReceiptGenerated;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.Revision;
import stones.web.assignment.progress.ProgressService;
import stones.web.course.CourseRoles;
import stones.web.grading.StudentProgress;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.submission.question.Message;
import stones.web.submission.question.QuestionPages;
import stones.web.submission.question.QuestionService;
import stones.web.submission.question.QuestionTopic;
import stones.web.suite.board.Board;
import stones.web.suite.board.BoardForm;

/** Stored submissions: the receipt with its replay and its question, and the API's list. Its roles admit a student who may see no grid just now, since they get only their own work. */
public record ReceiptRoutes(
        SubmissionService submissions,
        SourceService sources,
        ProgressService progress,
        QuestionService questions,
        CourseRoles<AssignmentContext> roles) {
    /** The progress is what the sender sees, also where staff are looking. */
    public record ReceiptView(
            AssignmentContext context,
            ShownSubmission submission,
            Board board,
            Optional<SentSource> source,
            StudentProgress progress,
            List<Message> messages) {}

    private record SubmissionJson(
            @JsonUnwrapped Receipt receipt,
            String login,
            @JsonProperty("case") String caseName,
            int revision,
            Grid grid,
            String answer) {}

    private record ListJson(
            List<SubmissionStore.Listed> submissions,
            @Nullable String next) {}

    public void register(Routes routes) {
        BoardForm.add(routes, AssignmentPages.PAGE + "/submissions/{id}", roles.member(), this::page)
                .framed();
        routes.post(AssignmentPages.PAGE + "/submissions/{id}/question", roles.member(), this::write)
                .framed()
                .postedFrom((request, context) -> page(request, context).show());
        routes.get(AssignmentPages.API + "/submissions", roles.member(), this::list);
        routes.get(AssignmentPages.API + "/submissions/{id}", roles.member(), this::get);
    }

    private BoardForm.BoardPage page(Request request, AssignmentContext context) {
        Assignment assignment = context.assignment();
        long id = request.pathId("id");
        ShownSubmission shown = submissions.get(context, id, request.permit());
        Feedback feedback = shown.receipt().feedback();
        Case answered = shown.against().asCase();
        Board replay = Board.of(
                        Board.Mode.REPLAY,
                        answered,
                        Expect.EITHER,
                        assignment.path() + "/submissions/" + id,
                        "",
                        shown.showsSolution(),
                        Map.of())
                .showing(
                        shown.answer(),
                        feedback == null
                                ? Board.Result.remark("The verdict is withheld until results are released.")
                                : Board.Result.of(feedback));
        return new BoardForm.BoardPage(
                answered,
                replay,
                board -> Reply.page(
                        JteReceiptGenerated::render,
                        new ReceiptView(
                                context,
                                shown,
                                board,
                                sources.sentWith(assignment, shown.student(), id, request.permit()),
                                progress.of(assignment, shown.student(), StudentProgress.Reader.STUDENT),
                                questions.read(
                                        context.access(), new QuestionTopic(assignment.id(), shown.student(), id)))));
    }

    private Reply write(Request request, AssignmentContext context) {
        long id = request.pathId("id");
        return QuestionPages.write(
                request,
                context,
                questions,
                questions.about(context, id),
                context.assignment().path() + "/submissions/" + id);
    }

    private Reply list(Request request, AssignmentContext context) {
        int limit = request.query().integer("limit", 1, 1000).orElse(100);
        long after = request.query().whole("after", 0, Long.MAX_VALUE).orElse(0L);
        List<SubmissionStore.Listed> found = submissions.list(context, after, limit + 1);
        if (found.size() <= limit) {
            return Reply.json(new ListJson(found, null));
        }
        long last = found.get(limit - 1).entry().id();
        String next = "/api/v1" + context.assignment().path() + "/submissions?limit=" + limit + "&after=" + last;
        return Reply.json(new ListJson(found.subList(0, limit), request.absoluteUrl(next)));
    }

    private Reply get(Request request, AssignmentContext context) {
        ShownSubmission shown = submissions.get(context, request.pathId("id"), request.permit());
        Revision revision = shown.against().revision();
        String caseName = shown.against().name();
        String text = shown.answer().text();
        return Reply.json(
                new SubmissionJson(shown.receipt(), shown.login(), caseName, revision.number(), revision.grid(), text));
    }
}
