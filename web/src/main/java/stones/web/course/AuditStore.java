package stones.web.course;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The SQL for the audit log. */
public final class AuditStore {
    private static final String SELECT = """
            select e.made_at, a.login as actor, coalesce(t.slug, '') as assignment, coalesce(s.login, '') as student, e.summary
            from audit e join account a on a.id = e.actor_id left join account s on s.id = e.student_id
                left join assignment t on t.id = e.assignment_id
            """;

    private AuditStore() {}

    public static void add(Handle db, CourseAccess actor, Instant now, String summary) {
        add(db, actor, now, null, AuditNote.forAll(summary));
    }

    public static void add(Handle db, CourseAccess actor, Instant now, @Nullable Long assignment, AuditNote note) {

        db.createUpdate("""
                insert into audit (course_id, assignment_id, student_id, tells_grade, actor_id, made_at, summary)
                values (:course.id, :assignment, :student, :tellsGrade, :caller.id, :now, :summary)""")
                .bindMethods(actor)
                .bindMethods(note)
                .bind("assignment", assignment)
                .bind("now", now)
                .execute();
    }

    static List<AuditEntry> ofCourse(Handle db, Course course) {
        String sql = SELECT + "where e.course_id = ? order by e.id desc";
        return db.select(sql, course.id()).mapTo(AuditEntry.class).list();
    }

    public static List<AuditEntry> concerning(Handle db, long assignment, long student, boolean withGrades) {
        String where =
                "where e.assignment_id = ? and (e.student_id is null or e.student_id = ?) and (? or not e.tells_grade)";
        return db.select(SELECT + where + " order by e.id desc", assignment, student, withGrades)
                .mapTo(AuditEntry.class)
                .list();
    }

    /** Keeps an assignment's entries when the assignment is deleted. */
    public static void detachFrom(Handle db, long assignment) {
        db.execute("update audit set assignment_id = null where assignment_id = ?", assignment);
    }
}
