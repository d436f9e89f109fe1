package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import gg.jte.generated.precompiled.submission.JteGradedCaseGenerated;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.proof.Solution;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.Revision;
import stones.web.assignment.grid.CaseWithGrid;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.HistoryForm;
import stones.web.assignment.progress.ProgressService;
import stones.web.common.Secrets;
import stones.web.course.CourseRoles;
import stones.web.grading.AssignmentCase;
import stones.web.grading.CaseRules;
import stones.web.grading.Obstacle;
import stones.web.grading.StudentProgress;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.submission.SubmissionService.NewSubmission;
import stones.web.suite.board.Board;
import stones.web.suite.board.BoardForm;
import stones.web.suite.board.BoardPages;
import stones.web.suite.board.LimitedGrader;
import stones.web.suite.board.RawAnswer;

/** An assignment's cases: the board, the free check, the solution once it may be seen, and submitting an answer. */
public record CaseRoutes(
        SubmissionService submissions,
        GridService grids,
        ProgressService progress,
        CourseRoles<AssignmentContext> roles) {
    private static final String PAGE = AssignmentPages.PAGE + "/cases/{case}";
    private static final String API = AssignmentPages.API + "/cases/{case}";
    private static final int ANSWER = LimitedGrader.MAX_ANSWER_BYTES;

    /** A case with the caller's grid and progress. */
    public record CaseView(AssignmentContext context, StudentProgress progress, CaseWithGrid against, Board board) {
        public CaseRules rules() {
            return progress.rulesFor(against.assignmentCase());
        }

        /** Why Submit is turned off. */
        public Optional<String> obstacle() {
            return context.access().isStudent()
                    ? rules().obstacle().map(Obstacle::message)
                    : Optional.of("You are looking at this as a student would. Only students can submit.");
        }
    }

    public record CasePage(CaseView view, HistoryForm history) {}

    /** The attempts left are null where there is no limit. */
    private record CaseJson(
            String name,
            String label,
            int revision,
            Grid grid,
            String expect,
            @JsonInclude @Nullable Integer attemptsLeft,
            @Nullable Long optimum) {
        static CaseJson of(CaseRules rules, CaseWithGrid shown, Expect asked) {
            Revision grid = shown.revision();
            Long optimum = rules.showsSolution(grid.id()) ? grid.optimum() : null;
            Integer left = rules.attemptsLeft().orElse(null);
            AssignmentCase named = rules.assignmentCase();
            return new CaseJson(
                    named.name(),
                    named.label(),
                    grid.number(),
                    grid.grid(),
                    LimitedGrader.expectFor(shown.asCase(), asked).id(),
                    left,
                    optimum);
        }
    }

    public void register(Routes routes) {
        BoardForm.add(routes, PAGE, roles.member(), this::page).framed();
        routes.post(PAGE + "/submit", roles.student(), this::submitByForm)
                .framed()
                .urgent()
                .takingUpTo(ANSWER)
                .postedFrom((request, context) -> page(request, context).show());

        // The Code page has a sign-in and no token, so it cannot ask the API.
        routes.get(AssignmentPages.PAGE + "/grids.json", roles.member(), this::list);

        routes.get(AssignmentPages.API + "/cases", roles.member(), this::list);
        routes.post(API + "/submissions", roles.student(), this::submitByApi)
                .urgent()
                .takingUpTo(ANSWER);
        routes.post(API + "/check", roles.member(), this::check).takingUpTo(ANSWER);
        routes.get(API + "/solution", roles.member(), this::solution);
    }

    private Reply submitByApi(Request request, AssignmentContext sender) {
        RawAnswer answer = new RawAnswer(request.body().bytes(), request.body().charset());
        return Reply.created(submit(request, sender, request.query(), request.header("Idempotency-Key"), answer));
    }

    private Reply submitByForm(Request request, AssignmentContext sender) throws IOException {
        RawAnswer answer = BoardForm.parse(request)
                .answer()
                .onBoard(() -> load(request, sender).board.grid());
        // A double click repeats the page's key and the answer. Going back to change the answer repeats only the key.
        String key = request.form().text("key") + Secrets.hash(answer.bytes());
        Receipt receipt = submit(request, sender, request.form(), key, answer);
        return Reply.redirect(sender.assignment().path() + "/submissions/" + receipt.id())
                .notice("Your answer is stored. This page is your receipt.");
    }

    private Receipt submit(Request request, AssignmentContext sender, Fields fields, String key, RawAnswer answer) {
        Optional<Integer> revision = fields.integer("revision", 1, Integer.MAX_VALUE);
        NewSubmission sent = new NewSubmission(
                request.path("case"), revision, key, answer, request.body().receivedAt());
        return submissions.submit(sender, sent, request.permit());
    }

    private BoardForm.BoardPage page(Request request, AssignmentContext context) {
        CaseView view = load(request, context);
        String path = context.assignment().path() + "/cases/" + view.against.name();
        HistoryForm history = HistoryForm.read(
                request,
                path,
                progress,
                context.assignment(),
                context.callerId(),
                view.progress,
                Optional.of(view.against.assignmentCase()));
        return new BoardForm.BoardPage(
                view.against.asCase(),
                view.board,
                board -> Reply.page(
                        JteGradedCaseGenerated::render,
                        new CasePage(new CaseView(context, view.progress, view.against, board), history)));
    }

    private Reply list(Request request, AssignmentContext context) {
        StudentProgress own = progress.own(context);
        List<CaseJson> cases = grids.current(context.assignment(), context.callerId(), request.permit()).stream()
                .filter(each -> !each.assignmentCase().voided())
                .map(each -> CaseJson.of(
                        own.rulesFor(each.assignmentCase()),
                        each,
                        context.assignment().settings().expect()))
                .toList();
        return Reply.json(Map.of("cases", cases));
    }

    private Reply check(Request request, AssignmentContext context) {
        record CheckJson(
                boolean ok, @JsonUnwrapped @Nullable Feedback fault) {}
        CaseView view = load(request, context);
        RawAnswer answer = new RawAnswer(request.body().bytes(), request.body().charset());
        Optional<Feedback> fault = new LimitedGrader(request.permit())
                .checkWithoutSolving(view.against.asCase(), view.board.expect(), answer);
        return Reply.json(new CheckJson(fault.isEmpty(), fault.orElse(null)));
    }

    private Reply solution(Request request, AssignmentContext context) {
        CaseView view = load(request, context);
        view.board.requireAids();
        Solution solution = new LimitedGrader(request.permit()).solve(view.board.grid());
        return BoardPages.solutionAsJson(solution, !LimitedGrader.hasTooManyMoves(solution.optimum()));
    }

    private CaseView load(Request request, AssignmentContext context) {
        Assignment assignment = context.assignment();
        CaseWithGrid against = grids.current(assignment, context.callerId(), request.path("case"), request.permit());
        StudentProgress own = progress.own(context);
        boolean showsSolution = own.rulesFor(against.assignmentCase())
                .showsSolution(against.revision().id());
        String path = assignment.path() + "/cases/" + against.name();
        // A corrected grid has a draft of its own, since the old moves were meant for another grid.
        int revision = against.revision().number();
        String draftKey = context.access().caller().login() + path + (revision == 1 ? "" : "@" + revision);
        Map<String, String> hidden = Map.of("revision", String.valueOf(revision), "key", Secrets.newSecret());
        Expect expect = assignment.settings().expect();
        Board board = Board.of(Board.Mode.GRADED, against.asCase(), expect, path, draftKey, showsSolution, hidden);
        return new CaseView(context, own, against, board);
    }
}
