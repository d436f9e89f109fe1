package stones.web.lti.link;

import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.course.Course;

/** The SQL for the links between our courses and those of an LMS. Each has at most one. */
public final class CourseLinkStore {
    private CourseLinkStore() {}

    public static Optional<Course> findCourse(Handle db, long platform, String contextId) {
        String sql =
                "select c.* from course c join lti_course l on l.course_id = c.id where l.platform_id = ? and l.context_id = ? and not c.deleted";
        return db.select(sql, platform, contextId).mapTo(Course.class).findOne();
    }

    public static Optional<LmsCourse> find(Handle db, Course course) {
        return db.select("select * from lti_course where course_id = ?", course.id())
                .mapTo(LmsCourse.class)
                .findOne();
    }

    /** Keeps what is known where the new details are empty. */
    public static void save(Handle db, Course course, LmsCourse linked) {
        String sql = """
                insert into lti_course (course_id, platform_id, context_id, title, columns_url, members_url)
                values (:course, :platformId, :contextId, :title, :columnsUrl, :membersUrl)
                on conflict (course_id) do update set title = coalesce(nullif(:title, ''), lti_course.title),
                    columns_url = coalesce(nullif(:columnsUrl, ''), lti_course.columns_url),
                    members_url = coalesce(nullif(:membersUrl, ''), lti_course.members_url)""";
        db.createUpdate(sql).bind("course", course.id()).bindMethods(linked).execute();
    }

    /** Also for a course whose deletion is not finished. The columns go with the link. */
    static void delete(Handle db, LmsCourse linked) {
        db.execute(
                "delete from lti_course where platform_id = ? and context_id = ?",
                linked.platformId(),
                linked.contextId());
    }
}
