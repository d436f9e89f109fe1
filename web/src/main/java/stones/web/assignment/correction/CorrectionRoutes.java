package stones.web.assignment.correction;

import gg.jte.generated.precompiled.assignment.correction.JteAdjustStudentGenerated;
import gg.jte.generated.precompiled.assignment.correction.JteCorrectCaseGenerated;
import gg.jte.generated.precompiled.assignment.correction.JteExtensionsGenerated;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import stones.testcases.Case;
import stones.testcases.read.SuiteReader;
import stones.web.account.Logins;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentForm;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.AssignmentRoles;
import stones.web.assignment.SettingsForm;
import stones.web.assignment.change.ChangeForm;
import stones.web.assignment.change.ChangeRequest;
import stones.web.assignment.grid.CaseWithGrid;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.ProgressService;
import stones.web.common.Refusal;
import stones.web.common.Times;
import stones.web.course.ChangeEffect;
import stones.web.course.CourseRoles;
import stones.web.course.Member;
import stones.web.grading.Extension;
import stones.web.grading.Points;
import stones.web.grading.StudentProgress;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.suite.board.LimitedGrader;

/** The forms and API routes for corrections. {@link ChangeForm} gives each of them its preview. */
public record CorrectionRoutes(
        CorrectionService corrections,
        ProgressService progress,
        GridService grids,
        CourseRoles<AssignmentContext> roles) {
    private static final String PAGE = AssignmentPages.PAGE;
    private static final String API = AssignmentPages.API;

    public record CaseView(Assignment assignment, CaseWithGrid shown) {}

    public record ExtensionsView(AssignmentContext context, List<CorrectionService.ListedExtension> extensions) {}

    public record StudentView(AssignmentContext context, Member student, StudentProgress progress) {
        public Map<String, String> extensionValues() {
            Extension extension = progress.extension();
            ZoneId zone = context.assignment().course().zone();
            return Map.of(
                    "dueAt", Times.typed(extension.dueAt(), zone),
                    "closesAt", Times.typed(extension.closesAt(), zone),
                    "extraAttempts", String.valueOf(extension.extraAttempts()),
                    "extraMinutes", String.valueOf(extension.extraMinutes()));
        }

        public Map<String, String> gradeValues() {
            return Map.of(
                    "points",
                    progress.gradeForStaff()
                            .manualGrade()
                            .map(grade -> Points.text(grade.points()))
                            .orElse(""));
        }
    }

    public void register(Routes routes) {
        routes.label("extraAttempts", "Extra attempts per case");
        routes.label("extraMinutes", "Extra minutes");
        Access<AssignmentContext> instructor = roles.instructor();
        Access<AssignmentContext> ofCases = AssignmentRoles.forAnswers(roles).instructor();
        Access<AssignmentContext> trusted = roles.trustedStaff();
        var correctCase =
                ChangeForm.handler(this::correctCase, "grid", "voided", "keepCredit", "returnAttempts", "reason");
        var extendMany = ChangeForm.handler(
                this::extendMany, "logins", "dueAt", "closesAt", "extraAttempts", "extraMinutes", "reason");
        var extendOne =
                ChangeForm.handler(this::extendOne, "dueAt", "closesAt", "extraAttempts", "extraMinutes", "reason");
        var setGrade = ChangeForm.handler(this::setGrade, "points", "reason");

        routes.form(PAGE + "/corrections/{case}", ofCases, this::casePage, correctCase)
                .takingUpTo(LimitedGrader.MAX_ANSWER_BYTES);
        routes.form(PAGE + "/extensions", trusted, this::extensionsPage, extendMany);
        routes.get(PAGE + "/students/{login}/adjust", trusted, this::studentPage);
        routes.post(PAGE + "/extensions/{login}", trusted, extendOne).postedFrom(this::studentPage);
        routes.post(PAGE + "/overrides/{login}", instructor, setGrade).postedFrom(this::studentPage);

        routes.put(API + "/cases/{case}", ofCases, correctCase).takingUpTo(LimitedGrader.MAX_ANSWER_BYTES);
        routes.put(API + "/extensions", trusted, extendMany);
        routes.put(API + "/extensions/{login}", trusted, extendOne);
        routes.delete(API + "/extensions/{login}", trusted, ChangeForm.handler(this::removeExtension));
        routes.put(API + "/overrides/{login}", instructor, setGrade);
        routes.delete(API + "/overrides/{login}", instructor, ChangeForm.handler(this::removeGrade));
    }

    private Reply casePage(Request request, AssignmentContext context) {
        CaseWithGrid found =
                grids.current(context.assignment(), context.callerId(), request.path("case"), request.permit());
        return Reply.page(JteCorrectCaseGenerated::render, new CaseView(context.assignment(), found));
    }

    private Reply extensionsPage(Request request, AssignmentContext context) {
        Assignment assignment = context.assignment();
        return Reply.page(
                JteExtensionsGenerated::render,
                new ExtensionsView(context, corrections.extensions(assignment, request.permit())));
    }

    private Reply studentPage(Request request, AssignmentContext context) {
        return Reply.page(JteAdjustStudentGenerated::render, student(request, context));
    }

    private StudentView student(Request request, AssignmentContext context) {
        Member student = progress.student(context.assignment(), request.path("login"));
        return new StudentView(
                context, student, progress.of(context.assignment(), student.id(), StudentProgress.Reader.STAFF));
    }

    private ChangeEffect correctCase(Request request, Fields fields, ChangeRequest change) {
        boolean keepCredit = fields.flag("keepCredit", true);
        if (fields.has("voided") == fields.has("grid")) {
            throw Refusal.invalid("Give either a new grid, or voided.");
        }
        if (fields.has("voided")) {
            return corrections.setVoided(change, request.path("case"), fields.flag("voided"), keepCredit);
        }
        Case fixed = new LimitedGrader(request.permit()).solveAsCase(SuiteReader.readGrid(fields.raw("grid")));
        return corrections.fixGrid(
                change, request.path("case"), fixed, keepCredit, fields.flag("returnAttempts", true));
    }

    private ChangeEffect extendMany(Request request, Fields fields, ChangeRequest change) {
        List<String> logins = fields.all("logins").stream()
                .flatMap(Pattern.compile("[\\s,;]+")::splitAsStream)
                .filter(login -> !login.isEmpty())
                .map(Logins::normalize)
                .distinct()
                .toList();
        ExtensionChange extension = extension(fields, change.zone());
        return corrections.extendGroup(change, logins, request.isApi() ? extension : extension.withoutBlanks());
    }

    private ChangeEffect extendOne(Request request, Fields fields, ChangeRequest change) {
        Fields edits = fields.editsTo(() -> student(request, change.context()).extensionValues());
        return corrections.setExtension(change, request.path("login"), extension(edits, change.zone()));
    }

    private ChangeEffect removeExtension(Request request, Fields fields, ChangeRequest change) {
        return corrections.setExtension(change, request.path("login"), ExtensionChange.removal(change.zone()));
    }

    private static ExtensionChange extension(Fields fields, ZoneId zone) {
        return new ExtensionChange(
                AssignmentForm.deadline(fields, "dueAt", zone),
                AssignmentForm.deadline(fields, "closesAt", zone),
                extra(fields, "extraAttempts", 1_000_000),
                extra(fields, "extraMinutes", SettingsForm.MAX_MINUTES));
    }

    /** A number that is emptied on a form is none. */
    private static Optional<Integer> extra(Fields fields, String name, int most) {
        return fields.integer(name, 0, most)
                .or(() ->
                        fields.ifSent(name).filter(blank -> fields.isPageForm()).map(blank -> 0));
    }

    /** A blank on the form removes the grade, and the API has DELETE for that. */
    private ChangeEffect setGrade(Request request, Fields fields, ChangeRequest change) {
        Supplier<Map<String, String>> stored =
                () -> student(request, change.context()).gradeValues();
        Fields edits = fields.editsTo(stored);
        Optional<BigDecimal> points =
                (request.isApi() ? edits : edits.orElse(stored.get())).number("points", 0, 1_000_000, 2);
        if (request.isApi() && points.isEmpty()) {
            throw Refusal.invalid("The points are missing.");
        }
        return corrections.setGrade(change, request.path("login"), points);
    }

    private ChangeEffect removeGrade(Request request, Fields fields, ChangeRequest change) {
        return corrections.setGrade(change, request.path("login"), Optional.empty());
    }
}
