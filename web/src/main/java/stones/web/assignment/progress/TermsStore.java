package stones.web.assignment.progress;

import static java.util.stream.Collectors.toMap;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.program.RoundStore;
import stones.web.course.Course;
import stones.web.grading.Extension;
import stones.web.grading.Release;
import stones.web.grading.StudentTerms;

/** The SQL for students' terms on an assignment: their sections, time factor, admission, extension and start. */
public final class TermsStore {
    private static final String COLUMNS = """
            m.sections, m.time_factor, m.admitted, e.due_at, e.closes_at, coalesce(e.extra_attempts, 0), coalesce(e.extra_minutes, 0)
            from member m left join extension e on e.assignment_id = :assignment and e.account_id = m.account_id
            """;
    private static final String SELECT = "select m.account_id, s.started_at, " + COLUMNS + """
                left join quiz_start s on s.assignment_id = :assignment and s.account_id = m.account_id
            where m.course_id = :course
            """;
    private static final String EXCEPTIONAL = """
            and m.account_id in (select account_id from extension where assignment_id = :assignment
                union select account_id from member where course_id = :course and time_factor <> 1)""";

    /** Up to so many students are quicker read one by one than with their whole class. */
    private static final int FEW = 100;

    private TermsStore() {}

    public static StudentTerms of(Handle db, Assignment assignment, long student) {
        return select(db, assignment, SELECT + "and m.account_id = :student")
                .bind("student", student)
                .map(TermsStore::terms)
                .findOne()
                .orElse(StudentTerms.NONE);
    }

    /** By the student's id. One who is missing has the common window. */
    public static Map<Long, StudentTerms> byStudent(Handle db, Assignment assignment) {
        return select(db, assignment, assignment.rules().opensByStudent() ? SELECT : SELECT + EXCEPTIONAL)
                .map((row, context) -> Map.entry(row.getLong(1), terms(row, context)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    /** The same for some students. It may hold others too. */
    public static Map<Long, StudentTerms> byStudent(Handle db, Assignment assignment, List<Long> students) {
        return students.size() > FEW
                ? byStudent(db, assignment)
                : students.stream().collect(toMap(id -> id, id -> of(db, assignment, id)));
    }

    /** What the roster alone gives these students, which is the same in every assignment. They are by their ids. */
    public static Map<Long, StudentTerms> fromRoster(Handle db, Course course, Set<Long> students) {
        // A class has few different terms, and so this has few rows.
        String sql =
                "select sections, time_factor, admitted, string_agg(cast(account_id as text), ' ') from member where course_id = ? group by 1, 2, 3";
        return db.select(sql, course.id()).reduceResultSet(new HashMap<>(2 * students.size()), (all, row, context) -> {
            StudentTerms terms = new StudentTerms(
                    Extension.NONE, row.getString(1).lines().toList(), row.getDouble(2), row.getBoolean(3), null);
            for (String text : row.getString(4).split(" ", -1)) {
                Long id = Long.valueOf(text);
                if (students.contains(id)) {
                    all.put(id, terms);
                }
            }
            return all;
        });
    }

    /** Students with equal terms are read once, since a whole section may have one extension. No start moves a release. */
    public static Release release(Handle db, Assignment assignment, Instant now) {
        List<StudentTerms> different = select(
                        db,
                        assignment,
                        "select distinct 0, cast(null as bigint), " + COLUMNS + "where m.course_id = :course "
                                + EXCEPTIONAL)
                .map(TermsStore::terms)
                .list();
        Release release = assignment.rules().release(different, now);
        return assignment.takesPrograms()
                ? release.withQueue(
                        RoundStore.oldestInQueue(db, assignment),
                        assignment.rules().releasedAt())
                : release;
    }

    /** The terms of those who have an extension or a time factor, whom results wait for. */
    public static List<StudentTerms> exceptional(Handle db, Assignment assignment) {
        return select(db, assignment, SELECT + EXCEPTIONAL)
                .map(TermsStore::terms)
                .list();
    }

    static void saveStart(Handle db, Assignment assignment, long student, Instant time) {
        AssignmentStore.scope(assignment, student).requireHeld(db);
        String sql =
                "insert into quiz_start values (?, ?, ?) on conflict (assignment_id, account_id) do update set started_at = excluded.started_at";
        db.execute(sql, assignment.id(), student, time);
    }

    private static Query select(Handle db, Assignment assignment, String sql) {
        return db.createQuery(sql)
                .bind("assignment", assignment.id())
                .bind("course", assignment.course().id());
    }

    private static StudentTerms terms(ResultSet row, StatementContext context) throws SQLException {
        Extension extension = new Extension(time(row, 6), time(row, 7), row.getInt(8), row.getInt(9));
        return new StudentTerms(
                extension, row.getString(3).lines().toList(), row.getDouble(4), row.getBoolean(5), time(row, 2));
    }

    private static @Nullable Instant time(ResultSet row, int column) throws SQLException {
        long millis = row.getLong(column);
        return row.wasNull() ? null : Instant.ofEpochMilli(millis);
    }
}
