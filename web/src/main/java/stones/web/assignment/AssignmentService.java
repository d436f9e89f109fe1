package stones.web.assignment;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import stones.grader.program.ProgramRules;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.web.assignment.AssignmentStore.Draft;
import stones.web.assignment.grid.CaseStore;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.grid.PersonalGrids;
import stones.web.assignment.grid.Weaknesses;
import stones.web.assignment.program.GroupsService;
import stones.web.assignment.program.RoundStore;
import stones.web.assignment.progress.AdjustmentStore;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.assignment.progress.ProgressService;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.Times;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.db.Database;
import stones.web.grading.AssignmentRules;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.Obstacle;
import stones.web.grading.ReleaseMode;
import stones.web.grading.ReleaseState;
import stones.web.grading.StudentProgress;
import stones.web.grading.Window;
import stones.web.suite.SuiteService;

/** Finds, creates, copies and deletes assignments. {@link SettingsService} changes them. */
public record AssignmentService(
        Database database,
        SuiteService suites,
        GridService grids,
        GroupsService groups,
        ProgressService progress,
        RecentAssignmentStore recent,
        Clock clock) {
    /** An assignment to be made. Exactly one of the last three is present. */
    public record NewAssignment(
            String slug,
            SettingsChange settings,
            Optional<String> suite,
            Optional<PersonalGrids.Shape> personalGrids,
            Optional<ProgramRules> program) {}

    private static final int MAX_CASES = 1000;

    /** Also those that students may not see yet. */
    public List<Assignment> all(Course course) {
        return database.read(db -> AssignmentStore.all(db, course));
    }

    public List<Assignment> list(CourseAccess access) {
        return all(access.course()).stream()
                .filter(each ->
                        obstacleToOverview(new AssignmentContext(access, each)).isEmpty())
                .toList();
    }

    public AssignmentContext get(CourseAccess access, String slug) {
        return database.read(db -> get(db, access, slug));
    }

    AssignmentContext get(Caller caller, String courseSlug, String slug) {
        return database.read(db -> get(db, CourseStore.getAccess(db, caller, courseSlug), slug));
    }

    private AssignmentContext get(Handle db, CourseAccess access, String slug) {
        return recent.find(db, access.course(), slug)
                .map(found -> new AssignmentContext(access, found))
                .orElseThrow(() -> Refusal.notFound("assignment " + Words.quote(slug) + " in this course"));
    }

    /** Whether the caller's own window has opened. For staff it always has. */
    public boolean hasOpened(AssignmentContext context) {
        return context.access().isStaff()
                || windowOf(context.assignment(), context.callerId()).hasOpened(clock.instant());
    }

    /** Students see no grid until the assignment opens for them, and none of a timed one until they start it. */
    Optional<Obstacle> obstacleToGrids(AssignmentContext context) {
        if (context.access().isStaff()) {
            return Optional.empty();
        }
        Window window = windowOf(context.assignment(), context.callerId());
        if (!window.hasOpened(clock.instant())) {
            return window.obstacle(clock.instant());
        }
        return window.needsStart() && progress.own(context).hidesGrids()
                ? Optional.of(Obstacle.NOT_STARTED)
                : Optional.empty();
    }

    Optional<Obstacle> obstacleToOverview(AssignmentContext context) {
        return context.access().isStaff()
                ? Optional.empty()
                : obstacleToOverview(context.assignment(), context.callerId());
    }

    /** Until it opens for them, students see nothing of an assignment but the work that they did in an earlier window. */
    public Optional<Obstacle> obstacleToOverview(Assignment assignment, long student) {
        Instant now = clock.instant();
        Window window = windowOf(assignment, student);
        return window.hasOpened(now)
                        || progress.of(assignment, student, StudentProgress.Reader.STUDENT)
                                .showsAssignment()
                ? Optional.empty()
                : window.obstacle(now);
    }

    /** Whether some assignment that has opened is hidden from the caller only because they are a guest. */
    public boolean awaitsAdmission(CourseAccess access) {
        return all(access.course()).stream()
                .anyMatch(each -> obstacleToGrids(new AssignmentContext(access, each))
                        .equals(Optional.of(Obstacle.NOT_ADMITTED)));
    }

    /** Only its opening and its clock can be relied on: where all open together, no extension is looked up. */
    private Window windowOf(Assignment assignment, long student) {
        AssignmentRules rules = assignment.rules();
        return rules.opensByStudent()
                ? rules.window(database.read(db -> TermsStore.of(db, assignment, student)))
                : rules.commonWindow();
    }

    /** A dry run returns the assignment as it would be, and stores nothing. */
    public Assignment create(CourseAccess access, NewAssignment wanted, boolean dryRun, WorkPermit permit) {
        AssignmentSettings settings =
                wanted.settings().withDefaults(clock.instant(), wanted.program().isPresent());
        List<Case> cases = wanted.suite()
                .map(name -> suites.forAssignment(access, name, permit).cases())
                .orElse(List.of());
        if (cases.size() > MAX_CASES) {
            throw Refusal.invalid("An assignment has up to " + Words.count(MAX_CASES, "case") + ", and this suite has "
                    + Words.number(cases.size()) + ".");
        }
        // The warnings will need this too, and a refusal must not come after the assignment exists.
        permit.reserveForSlowWork();
        wanted.personalGrids().ifPresent(shape -> permit.reserveCells((long) shape.rows() * shape.columns()));
        PersonalGrids personal = wanted.personalGrids()
                .map(shape -> PersonalGrids.plan(shape, permit::checkpoint))
                .orElse(null);
        return insert(
                access,
                new Draft(wanted.slug(), settings, wanted.suite().orElse(null), personal),
                cases,
                wanted.program().map(rules -> groups.draw(access, rules, permit)),
                dryRun,
                db -> {});
    }

    /** The copy has the corrected grids, none of the voided cases, and a new secret seed. */
    Assignment copy(
            Assignment source,
            CourseAccess target,
            String slug,
            SettingsChange change,
            boolean dryRun,
            WorkPermit permit) {
        Schedule times = Schedule.ofCopy(source.rules(), change.time("dueAt"), clock.instant());
        return copy(source, target, slug, change, times, dryRun, permit);
    }

    private Assignment copy(
            Assignment source,
            CourseAccess target,
            String slug,
            SettingsChange change,
            Schedule times,
            boolean dryRun,
            WorkPermit permit) {
        AssignmentSettings settings = change.applyToNew(source.settings(), times, clock.instant());
        PersonalGrids personal = source.personalGrids();
        permit.reserveForSlowWork();
        Draft draft = new Draft(slug, settings, source.suite(), personal == null ? null : personal.withNewSeed());
        List<Case> shared = source.suite() != null ? grids.sharedCases(source, permit) : List.of();
        Optional<GroupsService.Drawn> hidden =
                Optional.ofNullable(source.program()).map(any -> groups.drawAnew(source, target, permit));
        // A source that is still there was whole when its cases were read.
        return insert(target, draft, shared, hidden, dryRun, db -> AssignmentStore.reload(db, source));
    }

    /** An assignment with the times that its copy in a new term gets. */
    public record PlannedCopy(Assignment original, Schedule times) {}

    /** The first copy opens on the given day. All times move by the same number of days, and keep their time of day. */
    public static List<PlannedCopy> planCopies(List<Assignment> originals, LocalDate firstOpening, ZoneId zone) {
        return originals.stream()
                .min(Comparator.comparing(each -> each.settings().opensAt()))
                .map(first -> Schedule.movingToDay(
                        first.settings().opensAt(), first.course().zone(), firstOpening, zone))
                .map(move -> originals.stream()
                        .map(each -> new PlannedCopy(each, Schedule.moved(each.settings(), move)))
                        .toList())
                .orElse(List.of());
    }

    public List<Assignment> copyAll(List<PlannedCopy> planned, CourseAccess target, WorkPermit permit) {
        return planned.stream()
                .map(each -> copy(
                        each.original, target, each.original.slug(), SettingsChange.NONE, each.times, false, permit))
                .toList();
    }

    /** Personal grids can be many, so they go first, in batches. If a submission then comes, the same grids are drawn again. */
    void delete(AssignmentContext context) {
        database.writeInBatches(GradeOutboxStore.columnScope(context.assignment()), db -> {
            CourseStore.requireAccess(db, context.access());
            Assignment assignment = AssignmentStore.reload(db, context.assignment());
            if (AssignmentStore.hasWork(db, assignment)
                    || !AdjustmentStore.manualGrades(db, assignment).isEmpty()) {
                throw Refusal.conflict(
                        "This assignment has submissions, source or grades set by hand, so it cannot be deleted. Set its points to 0 instead.");
            }
            if (CaseStore.deleteSomePersonalGrids(db, assignment)) {
                return true;
            }
            AuditStore.detachFrom(db, assignment.id());
            AssignmentStore.delete(db, assignment);
            AuditStore.add(db, context.access(), clock.instant(), "Deleted the assignment " + assignment.slug() + ".");
            return false;
        });
    }

    public List<String> warnings(Assignment assignment, WorkPermit permit) {
        List<String> warnings = new ArrayList<>(aboutClosing(assignment));
        warnings.addAll(weaknesses(assignment, permit));
        return warnings;
    }

    private List<String> aboutClosing(Assignment assignment) {
        AssignmentRules rules = assignment.rules();
        if (rules.settings().release() == ReleaseMode.AUTO
                || rules.releasedAt() != null
                || !rules.settings().hasClosed(clock.instant())) {
            return List.of();
        }
        return List.of("The closing time, " + Times.shown(rules.settings().closing(), rules.zone()) + ", has passed. "
                + (rules.state().neverOpened()
                        ? "Students see nothing of this assignment"
                        : "The results and solutions stay hidden")
                + " until you release the results. If the date is a slip, correct it in the settings.");
    }

    /** Warns of a new assignment's times that look like a slip: a closing that has passed, or an opening before today. */
    public List<String> aboutPastTimes(Assignment made) {
        Instant opens = made.settings().opensAt();
        ZoneId zone = made.course().zone();
        return !made.rules().state().neverOpened()
                        && LocalDate.ofInstant(opens, zone).isBefore(LocalDate.ofInstant(clock.instant(), zone))
                ? List.of("The opening, " + Times.shown(opens, zone) + ", has passed. " + describeOpening(made))
                : aboutClosing(made);
    }

    /** Says when a new assignment's students will see its grids. */
    String describeOpening(Assignment assignment) {
        Window window = assignment.rules().commonWindow();
        if (assignment.rules().state().neverOpened()) {
            return "Students cannot see it, because it has closed already.";
        }
        return window.hasOpened(clock.instant())
                ? (window.needsStart()
                        ? "Students can start it now."
                        : assignment.takesPrograms()
                                ? "Students can send programs now."
                                : "Students can see its grids now.")
                : "It opens on "
                        + Times.shown(window.opensAt(), assignment.course().zone()) + ".";
    }

    private List<String> weaknesses(Assignment assignment, WorkPermit permit) {
        permit.reserveForSlowWork();
        if (assignment.takesPrograms()) {
            return groups.weaknesses(assignment, permit);
        }
        PersonalGrids personal = assignment.personalGrids();
        if (personal != null) {
            return Weaknesses.of(assignment, GridService.draw(personal, Assignment.EVERYONE, permit), 0);
        }
        List<Case> cases = grids.sharedCases(assignment, permit);
        return Weaknesses.of(assignment, cases, suites.countOpenForPractice(cases, permit));
    }

    private Assignment insert(
            CourseAccess access,
            Draft draft,
            List<Case> shared,
            Optional<GroupsService.Drawn> hidden,
            boolean dryRun,
            Consumer<Handle> precondition) {
        String slug = draft.slug();
        PersonalGrids personal = draft.grids();
        return database.writeOrDryRun(AssignmentStore.scope(access.course(), slug), dryRun, db -> {
            CourseStore.requireAccess(db, access);
            precondition.accept(db);
            if (draft.suite() != null && shared.isEmpty()) {
                throw Refusal.notFound("such suite any more");
            }
            if (AssignmentStore.find(db, access.course(), slug).isPresent()) {
                throw Refusal.conflict("The course already has an assignment " + slug + ".");
            }
            Assignment assignment = AssignmentStore.insert(
                    db, access.course(), draft, ReleaseState.ofNew(draft.settings(), clock.instant()));
            for (Case each : shared) {
                long caseId = CaseStore.insert(db, assignment, each.name(), each.label());
                CaseStore.addRevision(db, assignment, caseId, Assignment.EVERYONE, 1, each);
            }
            for (int place = 0; personal != null && place < personal.count(); place++) {
                CaseStore.insert(db, assignment, PersonalGrids.caseName(place), PersonalGrids.caseName(place));
            }
            AuditStore.add(db, access, clock.instant(), "Created the assignment " + slug + ".");
            return hidden.map(drawn -> RoundStore.setUp(db, assignment, drawn.rules(), drawn.grids()))
                    .orElse(assignment);
        });
    }
}
