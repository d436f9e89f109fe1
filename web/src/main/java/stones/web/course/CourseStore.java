package stones.web.course;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import stones.testcases.Words;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.db.LockScope;

/** The SQL for courses. */
public final class CourseStore {
    /** An admin who is not a member of a course sees it as its instructor. */
    private static final String VISIBLE = """
            select c.id, c.slug, c.title, c.time_zone, c.trust_assistants, coalesce(m.role, 'INSTRUCTOR') as role
            from course c left join member m on m.course_id = c.id and m.account_id = ? and not m.dropped
            where not c.deleted and (m.role is not null or ?)
            """;

    record Row(@Nested Course course, Role role) {}

    private CourseStore() {}

    /** It contains the course's assignments. Its members and suites have scopes of their own. */
    public static LockScope scope(Course course) {
        return LockScope.EVERYTHING.part("course " + course.id());
    }

    /**
     * A request is admitted before its body has come, and so long before its write. This refuses a caller who has lost
     * their place since, and returns the course as it now is.
     */
    public static Course requireAccess(Handle db, CourseAccess admitted) {
        CourseAccess present = findAccess(
                        db, admitted.caller(), admitted.course().slug())
                .filter(found -> found.course().id() == admitted.course().id())
                .orElseThrow(() -> Refusal.notFound("such course of yours any more"));
        if (!present.allowsAllThat(admitted)) {
            throw Refusal.forbidden("Your role in this course has just been changed, so nothing was stored.");
        }
        return present.course();
    }

    public static Course get(Handle db, long id) {
        return db.select("select * from course where id = ?", id)
                .mapTo(Course.class)
                .one();
    }

    /** Also those from which the person was dropped. */
    public static List<Course> ofAccount(Handle db, long account) {
        String sql =
                "select c.* from course c join member m on m.course_id = c.id where m.account_id = ? and not c.deleted order by c.id";
        return db.select(sql, account).mapTo(Course.class).list();
    }

    /** An outsider is told that the course does not exist. */
    public static CourseAccess getAccess(Handle db, Caller caller, String slug) {
        return findAccess(db, caller, slug)
                .orElseThrow(() -> Refusal.notFound("course " + Words.quote(slug) + " of yours"));
    }

    private static Optional<CourseAccess> findAccess(Handle db, Caller caller, String slug) {
        return db.select(VISIBLE + "and c.slug = ?", caller.id(), caller.admin(), slug)
                .mapTo(Row.class)
                .map(row -> new CourseAccess(row.course, caller, row.role))
                .findOne();
    }

    static List<CourseAccess> visibleTo(Handle db, Caller caller) {
        return db.select(VISIBLE + "order by c.slug", caller.id(), caller.admin())
                .mapTo(Row.class)
                .map(row -> new CourseAccess(row.course, caller, row.role))
                .list();
    }

    /** Empty if the slug is taken. */
    static Optional<Course> insert(Handle db, String slug, String title, String timeZone, Instant now) {
        String sql =
                "insert into course (slug, title, time_zone, created_at) values (?, ?, ?, ?) on conflict do nothing returning *";
        return db.select(sql, slug, title, timeZone, now).mapTo(Course.class).findOne();
    }

    public static void save(Handle db, Course course) {
        scope(course).requireHeld(db);
        db.execute(
                "update course set title = ?, time_zone = ?, trust_assistants = ? where id = ?",
                course.title(),
                course.timeZone(),
                course.trustAssistants(),
                course.id());
    }
}
