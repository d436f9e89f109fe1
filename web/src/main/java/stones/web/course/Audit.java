package stones.web.course;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.web.store.Sql;

/** Who changed what. Students read the entries about their assignments, to see why a grade changed. */
public record Audit(Instant madeAt, String actor, String assignment, String student, String summary) {
    private static final String SELECT = """
            select e.made_at, a.login as actor, coalesce(t.slug, '') as assignment, coalesce(s.login, '') as student, e.summary
            from audit e join account a on a.id = e.actor_id left join account s on s.id = e.student_id left join assignment t on t.id = e.assignment_id
            """;

    /** What to enter. It concerns all students unless it names one. */
    public record Note(@Nullable Long student, boolean tellsGrade, String summary) {
        public static Note forAll(String summary) {
            return new Note(null, false, summary);
        }
    }

    public static void record(Sql sql, Seat seat, Instant now, String summary) {
        record(sql, seat, now, null, Note.forAll(summary));
    }

    public static void record(Sql sql, Seat seat, Instant now, @Nullable Long assignment, Note note) {
        sql.update(
                "insert into audit (course_id, assignment_id, student_id, tells_grade, actor_id, made_at, summary) values (?, ?, ?, ?, ?, ?, ?)",
                seat.course().id(),
                assignment,
                note.student,
                note.tellsGrade,
                seat.caller().id(),
                now,
                note.summary);
    }

    static List<Audit> of(Sql sql, Course course) {
        return sql.list(Audit.class, SELECT + "where e.course_id = ? order by e.id desc", course.id());
    }

    public static List<Audit> concerning(Sql sql, long assignment, long student, boolean withGrades) {
        return sql.list(
                Audit.class,
                SELECT
                        + "where e.assignment_id = ? and (e.student_id is null or e.student_id = ?) and (? or not e.tells_grade) order by e.id desc",
                assignment,
                student,
                withGrades);
    }
}
