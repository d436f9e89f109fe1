package stones.web.assignment;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.web.assignment.AssignmentStore.Draft;
import stones.web.common.Refusal;
import stones.web.course.AuditStore;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.db.Database;
import stones.web.grading.AssignmentRules;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.Obstacle;
import stones.web.grading.ReleaseMode;
import stones.web.grading.Window;
import stones.web.limits.WorkPermit;
import stones.web.suite.SuiteService;

/** Finds, creates, copies and deletes assignments. {@link SettingsService} changes them. */
public record AssignmentService(
        Database database, SuiteService suites, GridService grids, ProgressService progress, Clock clock) {
    /** An assignment to be made. Exactly one of the suite's name and the request for personal grids is present. */
    public record NewAssignment(
            String slug,
            SettingsChange settings,
            Optional<String> suite,
            Optional<PersonalGrids.Shape> personalGrids) {}

    private static final int MAX_CASES = 1000;

    public List<Assignment> list(CourseAccess access) {
        return database.read(db -> AssignmentStore.all(db, access.course())).stream()
                .filter(each ->
                        !obstacleToGrids(new AssignmentContext(access, each)).equals(Optional.of(Obstacle.NOT_OPEN)))
                .toList();
    }

    public AssignmentContext get(CourseAccess access, String slug) {
        return database.read(db -> AssignmentStore.find(db, access.course(), slug))
                .map(found -> new AssignmentContext(access, found))
                .orElseThrow(() -> Refusal.notFound("assignment " + Words.quote(slug) + " in this course"));
    }

    /** Students see nothing of an assignment until it opens for them, and no grid of a timed one until they start it. */
    Optional<Obstacle> obstacleToGrids(AssignmentContext context) {
        if (context.access().isStaff()) {
            return Optional.empty();
        }
        Assignment assignment = context.assignment();
        Window window = windowOf(assignment, context.callerId());
        if (!window.hasOpened(clock.instant())) {
            return Optional.of(Obstacle.NOT_OPEN);
        }
        return window.needsStart() && progress.own(context).hidesGrids()
                ? Optional.of(Obstacle.NOT_STARTED)
                : Optional.empty();
    }

    public boolean hasOpenedFor(Assignment assignment, long student) {
        return windowOf(assignment, student).hasOpened(clock.instant());
    }

    /** Only its opening and its clock can be relied on: where all open together, no extension is looked up. */
    private Window windowOf(Assignment assignment, long student) {
        AssignmentRules rules = assignment.rules();
        return rules.isStaggered()
                ? rules.window(database.read(db -> TermsStore.of(db, assignment, student)))
                : rules.commonWindow();
    }

    public Assignment create(CourseAccess access, NewAssignment wanted, WorkPermit permit) {
        AssignmentSettings settings = wanted.settings().withDefaults(clock.instant());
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
        return insert(access, new Draft(wanted.slug(), settings, wanted.suite().orElse(null), personal), cases);
    }

    /** The copy has the corrected grids, none of the voided cases, and a new secret seed. */
    Assignment copy(Assignment source, CourseAccess target, String slug, SettingsChange change, WorkPermit permit) {
        Schedule times = Schedule.ofCopy(source.rules(), change.dueAt(), clock.instant());
        return copy(source, target, slug, change, times, permit);
    }

    private Assignment copy(
            Assignment source,
            CourseAccess target,
            String slug,
            SettingsChange change,
            Schedule times,
            WorkPermit permit) {
        AssignmentSettings settings = change.applyToNew(source.settings(), times, clock.instant());
        PersonalGrids personal = source.personalGrids();
        permit.reserveForSlowWork();
        Draft draft = new Draft(slug, settings, source.suite(), personal == null ? null : personal.withNewSeed());
        return insert(target, draft, personal == null ? grids.sharedCases(source, permit) : List.of());
    }

    /** Copies a course's assignments to a new term. The first opens at the given time, and the others keep their distance from it. */
    public List<Assignment> copyAll(CourseAccess source, CourseAccess target, Instant firstOpening, WorkPermit permit) {
        List<Assignment> originals = list(source);
        Instant oldOpening = originals.stream()
                .map(each -> each.settings().opensAt())
                .min(Comparator.naturalOrder())
                .orElse(firstOpening);
        ZoneId zone = target.course().zone();
        UnaryOperator<Instant> move =
                Schedule.moving(oldOpening, source.course().zone(), firstOpening, zone);
        List<Assignment> copies = new ArrayList<>();
        for (Assignment each : originals) {
            copies.add(copy(
                    each, target, each.slug(), SettingsChange.NONE, Schedule.moved(each.settings(), move), permit));
        }
        return copies;
    }

    /** Personal grids can be many, so they go first, in batches. If a submission then comes, the same grids are drawn again. */
    void delete(AssignmentContext context) {
        database.writeInBatches(AssignmentStore.scope(context.assignment()), db -> {
            Assignment assignment = AssignmentStore.reload(db, context.assignment());
            if (AttemptStore.count(db, assignment) > 0
                    || SourceStore.exists(db, assignment)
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

    List<String> warnings(Assignment assignment, WorkPermit permit) {
        List<String> warnings = new ArrayList<>();
        AssignmentRules rules = assignment.rules();
        if (rules.settings().release() == ReleaseMode.MANUAL
                && rules.releasedAt() == null
                && rules.commonWindow().hasClosed(clock.instant())) {
            warnings.add(
                    "The closing time, " + Times.shown(rules.settings().closing(), rules.zone())
                            + ", has passed. The results and solutions stay hidden until you release them. If the date is a slip, correct it in the settings.");
        }
        warnings.addAll(weaknesses(assignment, permit));
        return warnings;
    }

    /** Says when a new assignment's students will see its grids. */
    String describeOpening(Assignment assignment) {
        Window window = assignment.rules().commonWindow();
        return window.hasOpened(clock.instant())
                ? (window.needsStart() ? "Students can start it now." : "Students can see its grids now.")
                : "It opens on "
                        + Times.shown(window.opensAt(), assignment.course().zone()) + ".";
    }

    private List<String> weaknesses(Assignment assignment, WorkPermit permit) {
        permit.reserveForSlowWork();
        PersonalGrids personal = assignment.personalGrids();
        if (personal != null) {
            return Weaknesses.of(assignment, GridService.draw(personal, Assignment.EVERYONE, permit), 0);
        }
        List<Case> cases = grids.sharedCases(assignment, permit);
        return Weaknesses.of(assignment, cases, suites.countOpenForPractice(cases, permit));
    }

    private Assignment insert(CourseAccess access, Draft draft, List<Case> shared) {
        String slug = draft.slug();
        PersonalGrids personal = draft.grids();
        return database.write(AssignmentStore.scope(access.course(), slug), db -> {
            CourseStore.requirePresent(db, access.course());
            if (AssignmentStore.find(db, access.course(), slug).isPresent()) {
                throw Refusal.conflict("The course already has an assignment " + slug + ".");
            }
            Assignment assignment = AssignmentStore.insert(db, access.course(), draft);
            for (Case each : shared) {
                long caseId = CaseStore.insert(db, assignment, each.name(), each.label());
                CaseStore.addRevision(db, caseId, Assignment.EVERYONE, 1, each);
            }
            for (int place = 0; personal != null && place < personal.count(); place++) {
                CaseStore.insert(db, assignment, PersonalGrids.caseName(place), PersonalGrids.caseName(place));
            }
            AuditStore.add(db, access, clock.instant(), "Created the assignment " + slug + ".");
            return assignment;
        });
    }
}
