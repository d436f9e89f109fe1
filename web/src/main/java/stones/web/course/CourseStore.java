package stones.web.course;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import stones.web.account.AccountStore;
import stones.web.common.Caller;

/** The SQL for courses. */
public final class CourseStore {
    /** An admin who is not a member of a course sees it as its instructor. */
    private static final String VISIBLE = """
            select c.id, c.slug, c.title, c.time_zone, coalesce(m.role, 'INSTRUCTOR') as role
            from course c left join member m on m.course_id = c.id and m.account_id = ? and not m.dropped
            where (m.role is not null or ?)
            """;

    private static final String ACCOUNTS_ONLY_HERE = """
            select a.id from account a join member m on m.account_id = a.id where m.course_id = ? and not a.admin
            and not exists (select 1 from member o where o.account_id = a.id and o.course_id <> m.course_id)
            and not exists (select 1 from audit e where e.actor_id = a.id and e.course_id <> m.course_id)
            and not exists (select 1 from suite s where s.account_id = a.id)""";

    record Row(@Nested Course course, Role role) {}

    private CourseStore() {}

    static Optional<CourseAccess> findAccess(Handle db, Caller caller, String slug) {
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
        db.execute(
                "update course set title = ?, time_zone = ? where id = ?",
                course.title(),
                course.timeZone(),
                course.id());
    }

    static CourseContents contents(Handle db, Course course) {
        String sql = """
                select (select count(*) from assignment where course_id = c.id) as assignments,
                    (select count(*) from submission where assignment_id in (select id from assignment where course_id = c.id)) as submissions,
                    (select count(*) from suite where course_id = c.id) as suites,
                    (select count(*) from member where course_id = c.id) as members,
                    (select count(*) from (%s) only_here) as accounts
                from (select ? as id) c""".formatted(ACCOUNTS_ONLY_HERE);
        String published = "select name from suite where course_id = ? and practice order by name";
        List<String> publicSuites =
                db.select(published, course.id()).mapTo(String.class).list();
        return db.select(sql, course.id(), course.id())
                .map((row, context) -> new CourseContents(
                        row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5), publicSuites))
                .one();
    }

    /** Also deletes the accounts that have no other place on the judge. */
    static void delete(Handle db, Course course) {
        List<Long> accounts =
                db.select(ACCOUNTS_ONLY_HERE, course.id()).mapTo(Long.class).list();
        db.execute("delete from course where id = ?", course.id());
        accounts.forEach(id -> AccountStore.delete(db, id));
    }
}
