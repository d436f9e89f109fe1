package stones.web.submission.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import gg.jte.generated.precompiled.submission.code.JteCodeGenerated;
import gg.jte.generated.precompiled.submission.code.JteOutcomeGenerated;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.grader.Outcome;
import stones.grader.answer.Expect;
import stones.grader.export.PackageFiles;
import stones.grader.function.CallResult;
import stones.grader.function.Failure;
import stones.grader.function.SiteOnlyFeature;
import stones.grader.function.Trial;
import stones.grader.function.TrialSummary;
import stones.grader.function.TrialTime;
import stones.grader.language.Language;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.testcases.read.SuiteReader;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.AssignmentRoles;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.ProgressService;
import stones.web.common.Caller;
import stones.web.course.CourseRoles;
import stones.web.grading.StudentProgress;
import stones.web.http.Access;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.submission.program.QueueService;
import stones.web.suite.board.LimitedGrader;
import stones.web.suite.board.RawAnswer;

/** The Code page, for practice and for an assignment, and the jar that does the same in a terminal. */
public record CodeRoutes(
        BrowserTrial trials,
        GridService grids,
        ProgressService progress,
        QueueService queue,
        CourseRoles<AssignmentContext> roles) {
    /** Every 3 x 3 grid's moves take about 2 MiB. */
    private static final int MAX_RESULT_BYTES = 8 * Limits.MIB;

    private static final int MAX_DETAILS = 20_000;

    /** The assignment and the progress are null on the public page. The address is that of the assignment's page, for {@code stones submit}. */
    public record CodeView(
            @Nullable Assignment assignment,
            @Nullable StudentProgress progress,
            boolean maySubmit,
            String address,
            List<Language> languages,
            List<Language> inBrowser,
            int grids) {
        public boolean takesPrograms() {
            return assignment != null && assignment.takesPrograms();
        }

        public int seconds() {
            return TrialTime.DEFAULT_SECONDS;
        }
    }

    /**  The seconds are there if the test is incomplete. */
    public record OutcomeView(Trial trial, List<String> summary, OptionalLong secondsToFinish) {}

    public void register(Routes routes) {
        routes.get("/code", Access.ANYONE, (request, caller) -> page(null, null, false, ""));
        routes.isolate("/assets/sandbox/");
        routes.post("/code/test", Access.ANYONE, this::test)
                .takingUpTo(MAX_RESULT_BYTES)
                .withoutFormToken();
        routes.post("/code/grid", Access.ANYONE, this::readGrid).withoutFormToken();
        routes.post("/code/explain", Access.ANYONE, this::explain).withoutFormToken();
        routes.get(AssignmentPages.PAGE + "/code", roles.member(), this::assignmentPage)
                .framed();
        routes.post(
                        AssignmentPages.PAGE + "/code/{case}",
                        AssignmentRoles.forAnswers(roles).member(),
                        this::checkAnswer)
                .takingUpTo(LimitedGrader.MAX_ANSWER_BYTES)
                .withoutFormToken();
        routes.get("/" + PackageFiles.JAR_NAME, Access.ANYONE, this::downloadJar);
    }

    private Reply assignmentPage(Request request, AssignmentContext context) {
        StudentProgress own = progress.own(context);
        boolean maySubmit = context.access().isStudent() && own.isOpen();
        return page(
                context.assignment(),
                own,
                maySubmit,
                request.absoluteUrl(context.assignment().path()));
    }

    private Reply page(
            @Nullable Assignment assignment, @Nullable StudentProgress own, boolean maySubmit, String address) {
        boolean hasPython = CodeRoutes.class.getResource("/stones/assets/sandbox/pyodide.mjs") != null;
        List<Language> inBrowser =
                hasPython ? List.of(Language.PYTHON, Language.JAVASCRIPT) : List.of(Language.JAVASCRIPT);
        List<Language> languages = assignment == null
                ? inBrowser
                : assignment.takesPrograms()
                        ? assignment.round().rules().languages()
                        : Stream.concat(inBrowser.stream(), queue.languages().stream())
                                .distinct()
                                .sorted()
                                .toList();
        return Reply.page(
                JteCodeGenerated::render,
                new CodeView(assignment, own, maySubmit, address, languages, inBrowser, trials.gridCount()));
    }

    private Reply downloadJar(Request request, Optional<Caller> caller) {
        request.permit().reserveForSlowWork();
        return Reply.download(PackageFiles.JAR_NAME, "application/java-archive", out -> out.write(PackageFiles.jar()));
    }

    /** The body says why a function did not load in the browser. */
    private Reply explain(Request request, Optional<Caller> caller) {
        return Reply.json(SiteOnlyFeature.explain(new String(request.body().bytes(), UTF_8))
                .map(cause -> Map.of("cause", cause))
                .orElse(Map.of()));
    }

    /** The grid is a student's choice, so it is never solved. */
    private Reply readGrid(Request request, Optional<Caller> caller) {
        return Reply.json(
                Map.of("grid", SuiteReader.readGrid(new String(request.body().bytes(), UTF_8))));
    }

    /** The free check of the format and the rules, in words about a function, whose author has seen no answer file. */
    private Reply checkAnswer(Request request, AssignmentContext context) {
        Case against = grids.current(context.assignment(), context.callerId(), request.path("case"), request.permit())
                .asCase();
        Expect expect =
                LimitedGrader.expectFor(against, context.assignment().settings().expect());
        RawAnswer answer = new RawAnswer(request.body().bytes(), request.body().charset());
        return Reply.json(new LimitedGrader(request.permit())
                .checkWithoutSolving(against, expect, answer)
                .map(fault -> fault.verdict() == Outcome.UNREADABLE
                        ? Failure.describe(new CallResult.Returned(answer.text()), expect)
                        : fault.message())
                .map(message -> Map.of("fault", message))
                .orElse(Map.of()));
    }

    /** Replies with the next grids as JSON, or with the outcome as a part of the page. */
    private Reply test(Request request, Optional<Caller> caller) {
        JsonNode body = request.body().json();
        List<List<CallResult>> results = body.path("rounds")
                .valueStream()
                .map(round -> round.valueStream().map(CodeRoutes::result).toList())
                .toList();
        BrowserTrial.Step step = trials.advance(new BrowserTrial.Run(
                results,
                millis(body.path("limit")),
                millis(body.path("used")),
                body.path("stopped").asBoolean(),
                Expect.named(body.path("expect").asText(Expect.EITHER.id()))));
        if (!(step instanceof BrowserTrial.Finished finished)) {
            return Reply.json(step);
        }
        Trial trial = finished.trial();
        return Reply.page(
                JteOutcomeGenerated::render,
                new OutcomeView(
                        trial,
                        new TrialSummary(trial, finished.time()).lines(),
                        finished.time().secondsToFinish()));
    }

    /** An int holds 24 days, and keeps the arithmetic on these times from overflowing. */
    private static Duration millis(JsonNode json) {
        return Duration.ofMillis(Math.max(0, (int) json.asDouble()));
    }

    /** A string is what the function returned, an object has the details of a crash, and null is a time-out. */
    private static CallResult result(JsonNode json) {
        if (json.isNull()) {
            return new CallResult.TimedOut();
        }
        String details = json.path("crashed").asText();
        return json.isObject()
                ? new CallResult.Crashed(details.substring(Math.max(0, details.length() - MAX_DETAILS)))
                : new CallResult.Returned(json.asText());
    }
}
