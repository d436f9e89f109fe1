package stones.web.assignment.announcement;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.course.Course;
import stones.web.course.CourseStore;
import stones.web.db.LockScope;

/** The SQL for announcements. */
final class AnnouncementStore {
    private AnnouncementStore() {}

    static LockScope scope(Assignment assignment) {
        return CourseStore.scope(assignment.course()).part("announcements on " + assignment.id());
    }

    /** The newest comes first. */
    static List<Announcement> of(Handle db, Assignment assignment) {
        return db.select("select * from announcement where assignment_id = ? order by id desc", assignment.id())
                .mapTo(Announcement.class)
                .list();
    }

    static List<String> slugsWithOneSince(Handle db, Course course, Instant since) {
        String sql =
                "select distinct t.slug from assignment t join announcement n on n.assignment_id = t.id where t.course_id = ? and n.posted_at >= ?";
        return db.select(sql, course.id(), since).mapTo(String.class).list();
    }

    static void add(Handle db, Assignment assignment, String text, Instant now) {
        scope(assignment).requireHeld(db);
        db.execute(
                "insert into announcement (assignment_id, posted_at, text) values (?, ?, ?)",
                assignment.id(),
                now,
                text);
    }

    static boolean remove(Handle db, Assignment assignment, long id) {
        return db.execute("delete from announcement where assignment_id = ? and id = ?", assignment.id(), id) > 0;
    }
}
