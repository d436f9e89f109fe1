package stones.web.roster;

import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.account.AccountStore;
import stones.web.course.Course;

/** The SQL for join links. */
final class JoinLinkStore {
    private JoinLinkStore() {}

    static Optional<JoinLink> find(Handle db, Course course) {
        String sql =
                "select secret, cap, (select count(*) from member m where m.course_id = l.course_id and m.guest and not m.dropped) as guests from join_link l where course_id = ?";
        return db.select(sql, course.id()).mapTo(JoinLink.class).findOne();
    }

    static Optional<Course> findCourse(Handle db, String secret) {
        String sql =
                "select c.* from course c join join_link l on l.course_id = c.id where l.secret = ? and not c.deleted";
        return db.select(sql, secret).mapTo(Course.class).findOne();
    }

    /** A link that is there already keeps its secret. */
    static void save(Handle db, Course course, String secret, int cap) {
        AccountStore.ACCOUNTS_AND_MEMBERS.requireHeld(db);
        db.execute(
                "insert into join_link values (?, ?, ?) on conflict (course_id) do update set cap = excluded.cap",
                course.id(),
                secret,
                cap);
    }

    static void delete(Handle db, Course course) {
        db.execute("delete from join_link where course_id = ?", course.id());
    }
}
