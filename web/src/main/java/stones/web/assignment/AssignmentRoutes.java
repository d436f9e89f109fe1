package stones.web.assignment;

import com.fasterxml.jackson.databind.node.ObjectNode;
import gg.jte.generated.precompiled.assignment.JteCopyGenerated;
import gg.jte.generated.precompiled.assignment.JteSettingsGenerated;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import stones.web.assignment.AssignmentService.NewAssignment;
import stones.web.assignment.change.ChangeForm;
import stones.web.assignment.change.ChangeRequest;
import stones.web.course.ChangeEffect;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseRoles;
import stones.web.course.CourseService;
import stones.web.http.Choice;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Route;
import stones.web.http.Routes;
import stones.web.suite.SuiteService;

/** Making, changing, releasing, copying and deleting an assignment. */
public record AssignmentRoutes(
        AssignmentService assignments,
        SettingsService settings,
        CourseService courses,
        SuiteService suites,
        CourseRoles<CourseAccess> courseRoles,
        CourseRoles<AssignmentContext> roles) {
    private static final String PAGE = AssignmentPages.PAGE;
    private static final String API = AssignmentPages.API;

    public record CopyView(Assignment assignment, List<Choice> courses) {}

    public void register(Routes routes) {
        SettingsForm.LABELS.forEach(routes::label);
        Route.Handler<AssignmentContext> change = ChangeForm.handler(this::change, AssignmentForm.CHANGE_FIELDS);
        Route.Handler<AssignmentContext> release = ChangeForm.handler(this::release, "released", "reason");

        routes.form(CoursePages.PAGE + "/new-assignment", courseRoles.instructor(), this::newPage, this::create);
        routes.form(PAGE + "/policy", roles.instructor(), this::settingsPage, change);
        routes.post(PAGE + "/release", roles.instructor(), release);
        routes.form(PAGE + "/copy", roles.instructor(), this::copyPage, this::copy);
        routes.post(PAGE + "/delete", roles.instructor(), this::delete);

        routes.post(CoursePages.API + "/assignments", courseRoles.instructor(), this::create);
        routes.put(API, roles.instructor(), change);
        routes.put(API + "/release", roles.instructor(), release);
        routes.post(API + "/copy", roles.instructor(), this::copy);
        routes.delete(API, roles.instructor(), this::delete);
    }

    private Reply newPage(Request request, CourseAccess access) {
        return AssignmentPages.newAssignment(request, suites, access);
    }

    private Reply create(Request request, CourseAccess access) {
        Fields fields = request.fields(AssignmentForm.NEW_FIELDS);
        ZoneId zone = access.course().zone();
        NewAssignment wanted = AssignmentForm.parseNew(fields, zone);
        Function<Boolean, Assignment> create = dryRun -> assignments.create(access, wanted, dryRun, request.permit());
        if (!request.isApi()) {
            return makeByForm(request, access.course(), create, "created");
        }
        Assignment created = create.apply(request.isDryRun());
        return asJson(
                request,
                created,
                Stream.concat(
                                suites.warningsAbout(access, fields.text("suite")).stream(),
                                assignments.aboutPastTimes(created).stream())
                        .toList());
    }

    private Reply makeByForm(Request request, Course course, Function<Boolean, Assignment> make, String done) {
        return AssignmentForm.confirmPastTimes(request, course, () -> assignments.aboutPastTimes(make.apply(true)))
                .orElseGet(() -> {
                    Assignment made = make.apply(false);
                    return Reply.redirect(made.path())
                            .notice("The assignment is " + done + ". " + assignments.describeOpening(made));
                });
    }

    private Reply settingsPage(Request request, AssignmentContext context) {
        return Reply.page(JteSettingsGenerated::render, context);
    }

    private ChangeEffect change(Request request, Fields fields, ChangeRequest change) {
        Fields edits = fields.editsTo(() -> SettingsForm.values(change.context().assignment()));
        return settings.change(change, SettingsForm.parse(edits, change.zone()), edits.optional("program"));
    }

    private ChangeEffect release(Request request, Fields fields, ChangeRequest change) {
        return settings.release(change, fields.flag("released", true));
    }

    private Reply copyPage(Request request, AssignmentContext context) {
        List<Choice> targets = courses.list(context.access().caller()).stream()
                .filter(CourseAccess::isInstructor)
                .map(CourseAccess::course)
                .map(course -> Choice.explained(course.slug(), course.title()))
                .toList();
        return Reply.page(JteCopyGenerated::render, new CopyView(context.assignment(), targets));
    }

    private Reply copy(Request request, AssignmentContext context) {
        Fields fields = request.fields(AssignmentForm.COPY_FIELDS);
        CourseRoles<CourseAccess> inTarget = CourseRoles.in(courses, sent -> fields.slug("course"));
        CourseAccess target = inTarget.instructor().admit(request);
        Assignment source = context.assignment();
        if (!request.isApi()) {
            // The old opening has mostly passed, and keeping it would open an exam at once.
            fields.required("opensAt", 100);
            fields.forgetIfBlank("closesAt");
        }
        String slug = fields.text("slug").isEmpty() ? source.slug() : fields.slug("slug");
        SettingsChange change = SettingsForm.parse(fields, target.course().zone());
        Function<Boolean, Assignment> make =
                dryRun -> assignments.copy(source, target, slug, change, dryRun, request.permit());
        if (!request.isApi()) {
            return makeByForm(request, source.course(), make, "copied");
        }
        Assignment copy = make.apply(request.isDryRun());
        return asJson(
                request,
                copy,
                change.time("opensAt").map(TimeInput::time).isEmpty()
                        ? List.of("The copy was given no opening time. " + assignments.describeOpening(copy))
                        : assignments.aboutPastTimes(copy));
    }

    private Reply delete(Request request, AssignmentContext context) {
        assignments.delete(context);
        return Reply.done(request, context.access().course().path(), "The assignment is deleted.");
    }

    /** A dry run has stored no cases, so it warns only of the request. */
    private Reply asJson(Request request, Assignment made, List<String> aboutTheRequest) {
        ObjectNode json = AssignmentJson.of(made, true);
        if (request.isDryRun()) {
            return Reply.json(json.putPOJO("warnings", aboutTheRequest));
        }
        Set<String> warnings = new LinkedHashSet<>(aboutTheRequest);
        warnings.addAll(assignments.warnings(made, request.permit()));
        return Reply.created(json.putPOJO("warnings", warnings)).header("Location", "/api/v1" + made.path());
    }
}
