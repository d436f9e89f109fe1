package stones.web.assignment;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import stones.testcases.Json;
import stones.web.assignment.grid.PersonalGrids;
import stones.web.assignment.program.ProgramSetup;
import stones.web.common.Refusal;
import stones.web.course.Course;
import stones.web.course.CourseStore;
import stones.web.course.MemberStore;
import stones.web.db.LockScope;
import stones.web.grading.AssignmentRules;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.ReleaseState;
import stones.web.grading.SectionWindow;

/** The SQL for assignments. */
public final class AssignmentStore {
    record Row(
            long id,
            long stamp,
            String slug,
            @Nested AssignmentSettings settings,
            @Nested ReleaseState state,
            @Nullable String suite,
            @Nullable String variants,
            @Nullable String program,
            String sections) {
        Assignment in(Course course) {
            PersonalGrids grids = variants == null ? null : Json.parse(variants, PersonalGrids.class);
            List<SectionWindow> windows = List.of(Json.parse(sections, SectionWindow[].class));
            return new Assignment(
                    id,
                    stamp,
                    course,
                    slug,
                    new AssignmentRules(settings, windows, course.zone(), state),
                    suite,
                    grids,
                    program == null ? null : Json.parse(program, ProgramSetup.class));
        }
    }

    record Place(@Nested Course course, String assignment) {}

    public record Draft(
            String slug,
            AssignmentSettings settings,
            @Nullable String suite,
            @Nullable PersonalGrids grids) {}

    private AssignmentStore() {}

    /** Whether anyone but an LMS's Test Student has sent an answer or source to it. */
    static boolean hasWork(Handle db, Assignment assignment) {
        String sent = " where assignment_id = ? and account_id" + MemberStore.NOT_A_TEST_STUDENT + ")";
        return Stream.of("submission", "source_file")
                .anyMatch(table -> db.select(
                                "select exists (select 1 from " + table + sent,
                                assignment.id(),
                                assignment.course().id())
                        .mapTo(Boolean.class)
                        .one());
    }

    /** By its slug, so that the scope exists before the assignment does. */
    public static LockScope scope(Course course, String slug) {
        return CourseStore.scope(course).part(slug);
    }

    public static LockScope scope(Assignment assignment) {
        return scope(assignment.course(), assignment.slug());
    }

    /** For one student's submissions and grids. */
    public static LockScope scope(Assignment assignment, long student) {
        return scope(assignment).part(String.valueOf(student));
    }

    /** Those of all courses. */
    public static List<Assignment> withPersonalGrids(Handle db) {
        String sql =
                "select * from course where not deleted and id in (select course_id from assignment where variants is not null)";
        return db.select(sql).mapTo(Course.class).list().stream()
                .flatMap(course -> all(db, course).stream())
                .filter(each -> each.personalGrids() != null)
                .toList();
    }

    public static List<Assignment> all(Handle db, Course course) {
        return db.select("select * from assignment where course_id = ? order by id", course.id())
                .mapTo(Row.class)
                .map(row -> row.in(course))
                .list();
    }

    public static Optional<Assignment> find(Handle db, Course course, String slug) {
        String sql =
                "select a.* from assignment a join course c on c.id = a.course_id where c.id = ? and a.slug = ? and not c.deleted";
        return db.select(sql, course.id(), slug)
                .mapTo(Row.class)
                .map(row -> row.in(course))
                .findOne();
    }

    /** The assignment as this transaction sees it. Its row is long, so it is read again only if it has changed. */
    public static Assignment reload(Handle db, Assignment old) {
        return isUnchanged(db, old)
                ? old
                : find(db, old.course(), old.slug())
                        .filter(found -> found.id() == old.id())
                        .orElseThrow(() -> Refusal.notFound("such assignment any more"));
    }

    /** Every write to an assignment's row gives it a new stamp. */
    static boolean isUnchanged(Handle db, Assignment old) {
        String sql =
                "select 1 from assignment a join course c on c.id = a.course_id where a.id = ? and a.stamp = ? and not c.deleted";
        return db.select(sql, old.id(), old.stamp())
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
    }

    static Assignment insert(Handle db, Course course, Draft draft, ReleaseState state) {
        scope(course, draft.slug).requireHeld(db);
        String sql =
                "insert into assignment (course_id, stamp, slug, suite, variants, %s) values (:course, :stamp, :slug, :suite, :variants, %s) returning *"
                        .formatted(each("%1$s"), each(":%2$s"));
        Query query = db.createQuery(sql)
                .bindMethods(draft)
                .bindMethods(draft.settings)
                .bindMethods(state);
        query.bind("course", course.id())
                .bind("stamp", newStamp())
                .bind("variants", draft.grids == null ? null : Json.text(draft.grids));
        return query.mapTo(Row.class).one().in(course);
    }

    public static void save(Handle db, Assignment assignment, AssignmentRules rules) {
        scope(assignment).requireHeld(db);
        String sql = "update assignment set " + each("%1$s = :%2$s")
                + ", sections = :windows, stamp = :stamp where id = :id";
        db.createUpdate(sql)
                .bindMethods(rules.settings())
                .bindMethods(rules.state())
                .bind("id", assignment.id())
                .bind("stamp", newStamp())
                .bind("windows", Json.text(rules.sections()))
                .execute();
    }

    public static void saveProgram(Handle db, Assignment assignment, ProgramSetup program) {
        scope(assignment).requireHeld(db);
        db.execute(
                "update assignment set program = ?, stamp = ? where id = ?",
                Json.text(program),
                newStamp(),
                assignment.id());
    }

    /** Gives the assignment a new stamp, for a change to one of its cases. */
    public static void markChanged(Handle db, Assignment assignment) {
        scope(assignment).requireHeld(db);
        db.execute("update assignment set stamp = ? where id = ?", newStamp(), assignment.id());
    }

    /** A count would be used twice after a dry run. */
    private static long newStamp() {
        return ThreadLocalRandom.current().nextLong();
    }

    public static Optional<Assignment> find(Handle db, long id) {
        return db.select(
                        "select c.*, a.slug as assignment from course c join assignment a on a.course_id = c.id where a.id = ?",
                        id)
                .mapTo(Place.class)
                .findOne()
                .flatMap(place -> find(db, place.course, place.assignment));
    }

    /** Fills the pattern with the column and the name of each setting and each part of the release's state. */
    private static String each(String pattern) {
        return Stream.of(AssignmentSettings.class, ReleaseState.class)
                .flatMap(type -> Stream.of(type.getRecordComponents()))
                .map(part -> pattern.formatted(
                        part.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT), part.getName()))
                .collect(joining(", "));
    }

    static void delete(Handle db, Assignment assignment) {
        scope(assignment).requireHeld(db);
        db.execute("delete from assignment where id = ?", assignment.id());
    }
}
