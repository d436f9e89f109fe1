package stones.web.assignment;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.Words;
import stones.web.course.Audit;
import stones.web.course.Course;
import stones.web.course.Seat;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.load.Turn;
import stones.web.store.Database;
import stones.web.store.Sql;
import stones.web.suite.Suites;

/** Creates, copies and deletes assignments. Changing one is a correction. */
public record Assignments(Database database, Suites suites, Clock clock) {
    private static final int MAX_CASES = 1000;

    public List<Assignment> list(Seat seat) {
        List<Assignment> all = database.read(sql -> Assignment.all(sql, seat.course()));
        return all.stream()
                .filter(each -> seat.isStaff() || !each.policy().opensAt().isAfter(clock.instant()))
                .toList();
    }

    public Assignment get(Seat seat, String slug) {
        return database.read(sql -> Assignment.get(sql, seat.requireStaff().course(), slug));
    }

    public Assignment create(Seat seat, Fields fields) {
        Course course = seat.requireInstructor().course();
        String slug = fields.slug("slug");
        Policy policy = Policy.of(fields, course.zone(), clock.instant());
        Optional<String> suite = fields.optional("suite");
        if (suite.isPresent() == fields.optional("variants.family").isPresent()) {
            throw Refusal.invalid("An assignment needs either a suite or variants, and not both.");
        }
        if (suite.isEmpty()) {
            return insert(seat, new Assignment(0, 0, course, slug, policy, null, null, Variants.of(fields)), List.of());
        }
        List<Case> cases = suites.forAssignment(seat, suite.get()).cases();
        if (cases.size() > MAX_CASES) {
            throw Refusal.invalid("An assignment has up to " + Words.count(MAX_CASES, "case") + ", and this suite has "
                    + Words.number(cases.size()) + ".");
        }
        return insert(seat, new Assignment(0, 0, course, slug, policy, null, suite.get(), null), cases);
    }

    /** With the corrected grids, without the voided cases, and with a new secret seed. The fields may change any setting. */
    Assignment copy(Seat from, String slug, Seat to, Fields fields) {
        Assignment source = get(from.requireInstructor(), slug);
        Variants variants = source.variants();
        Course course = to.requireInstructor().course();
        Assignment copy = new Assignment(
                0,
                0,
                course,
                fields.optional("slug").isPresent() ? fields.slug("slug") : slug,
                source.policy().withoutPastDeadline(clock.instant()).with(fields, course.zone()),
                null,
                source.suite(),
                variants == null ? null : variants.reseeded());
        return insert(to, copy, variants == null ? sharedCases(source) : List.of());
    }

    void delete(Seat seat, String slug) {
        Assignment assignment = get(seat.requireInstructor(), slug);
        database.change(sql -> {
            if (sql.exists("select 1 from submission where assignment_id = ?", assignment.id())
                    || sql.exists("select 1 from grade_override where assignment_id = ?", assignment.id())) {
                throw Refusal.conflict(
                        "This assignment has submissions or grades set by hand, so it cannot be deleted. Set its points to 0 instead.");
            }
            sql.update("update audit set assignment_id = null where assignment_id = ?", assignment.id());
            sql.update("delete from assignment where id = ?", assignment.id());
            Audit.record(sql, seat, clock.instant(), "Deleted the assignment " + slug + ".");
        });
    }

    public List<String> warnings(Assignment assignment) {
        Variants variants = assignment.variants();
        Turn.requireHeavy();
        List<Case> cases = variants == null ? sharedCases(assignment) : variants.drawFor(0);
        return Weaknesses.of(assignment, cases, variants == null ? suites.openForPractice(cases) : 0);
    }

    private List<Case> sharedCases(Assignment assignment) {
        return database.read(sql -> {
            Map<Long, Revision> grids = Revision.current(sql, assignment, 0);
            return Slot.all(sql, assignment).stream()
                    .filter(slot -> !slot.voided())
                    .map(slot -> requireNonNull(grids.get(slot.id())).of(slot))
                    .toList();
        });
    }

    private Assignment insert(Seat seat, Assignment draft, List<Case> shared) {
        Policy policy = draft.policy();
        Variants variants = draft.variants();
        // The warnings will need this turn, and a refusal must not come after the assignment exists.
        Turn.requireHeavy();
        return database.write(sql -> {
            if (sql.exists(
                    "select 1 from assignment where course_id = ? and slug = ?",
                    draft.course().id(),
                    draft.slug())) {
                throw Refusal.conflict("The course already has an assignment " + draft.slug() + ".");
            }
            long id = sql.number(
                    """
                    insert into assignment (course_id, slug, suite, variants, title, instructions, expect, points, opens_at, due_at, closes_at,
                        late_penalty_per_day, attempts, partial_credit, feedback) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning id""",
                    draft.course().id(),
                    draft.slug(),
                    draft.suite(),
                    variants == null ? null : Json.text(variants),
                    policy.title(),
                    policy.instructions(),
                    policy.expect(),
                    policy.points(),
                    policy.opensAt(),
                    policy.dueAt(),
                    policy.closesAt(),
                    policy.latePenaltyPerDay(),
                    policy.attempts(),
                    policy.partialCredit(),
                    policy.feedback());
            shared.forEach(each -> Revision.add(sql, addSlot(sql, id, each.name(), each.label()), 0, 1, each));
            IntStream.range(0, variants == null ? 0 : variants.count())
                    .mapToObj(Variants::name)
                    .forEach(name -> addSlot(sql, id, name, name));
            Audit.record(sql, seat, clock.instant(), "Created the assignment " + draft.slug() + ".");
            return draft.reload(sql);
        });
    }

    private static long addSlot(Sql sql, long assignment, String name, String label) {
        return sql.number(
                "insert into assignment_case (assignment_id, name, label, voided, counts_if_it_helps) values (?, ?, ?, false, false) returning id",
                assignment,
                name,
                label);
    }
}
