package stones.web.lti.link;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.web.account.AccountStore;
import stones.web.course.Course;

/** The SQL for the links between our courses and those of an LMS. Each has at most one. */
public final class CourseLinkStore {
    private CourseLinkStore() {}

    public static void saveWhetherInstructs(Handle db, String subject, LmsCourse course, boolean instructs) {
        String sql = instructs
                ? "insert into lti_instructor (platform_id, subject, context_id) values (?, ?, ?) on conflict do nothing"
                : "delete from lti_instructor where platform_id = ? and subject = ? and context_id = ?";
        db.execute(sql, course.platformId(), subject, course.contextId());
    }

    /** Whether their launches from that course last named them its instructor. */
    static boolean instructs(Handle db, long account, LmsCourse course) {
        String sql = """
                select exists (select 1 from lti_instructor t join lti_identity i on i.platform_id = t.platform_id and i.subject = t.subject
                    where i.account_id = ? and t.platform_id = ? and t.context_id = ?)""";
        return db.select(sql, account, course.platformId(), course.contextId())
                .mapTo(Boolean.class)
                .one();
    }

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
        AccountStore.ACCOUNTS_AND_MEMBERS.requireHeld(db);
        String sql = """
                insert into lti_course (course_id, platform_id, context_id, title, columns_url, members_url)
                values (:course, :platformId, :contextId, :title, :columnsUrl, :membersUrl)
                on conflict (course_id) do update set title = coalesce(nullif(:title, ''), lti_course.title),
                    columns_url = coalesce(nullif(:columnsUrl, ''), lti_course.columns_url),
                    members_url = coalesce(nullif(:membersUrl, ''), lti_course.members_url)""";
        db.createUpdate(sql).bind("course", course.id()).bindMethods(linked).execute();
    }

    /** Whether the course is linked, and its LMS course, which names this start, seems to have been reset since. */
    public static boolean looksReset(Handle db, Course course, @Nullable Instant start) {
        return db.select("select starts_at, students from lti_course where course_id = ?", course.id())
                .mapTo(LmsTerm.class)
                .findOne()
                .filter(term -> term.looksOver(start))
                .isPresent();
    }

    public static void saveStart(Handle db, Course course, Instant start) {
        db.execute("update lti_course set starts_at = ? where course_id = ?", start, course.id());
    }

    public static void noteStudents(Handle db, Course course, boolean areGone) {
        String gone = "update lti_course set students = 'GONE' where course_id = ? and students = 'LISTED'";
        db.execute(areGone ? gone : "update lti_course set students = 'LISTED' where course_id = ?", course.id());
    }

    public static void noteSameTerm(Handle db, Course course) {
        db.execute(
                "update lti_course set students = 'GONE_IN_SAME_TERM' where course_id = ? and students = 'GONE'",
                course.id());
    }

    /** Last term's course, if this account teaches both and nobody has answered the offer to copy it. */
    public static Optional<Course> offeredTo(Handle db, Course course, long account) {
        String sql = """
                select c.* from course c join lti_course l on l.offered_course_id = c.id where l.course_id = ? and not c.deleted
                and 2 = (select count(*) from member m
                    where m.course_id in (c.id, l.course_id) and m.account_id = ? and m.role = 'INSTRUCTOR' and not m.dropped)""";
        return db.select(sql, course.id(), account).mapTo(Course.class).findOne();
    }

    public static void offer(Handle db, Course course, Course lastTerm) {
        db.execute("update lti_course set offered_course_id = ? where course_id = ?", lastTerm.id(), course.id());
    }

    public static void endOffer(Handle db, Course course) {
        db.execute("update lti_course set offered_course_id = null where course_id = ?", course.id());
    }

    /** Also for a course whose deletion is not finished. The columns go with the link. */
    static void delete(Handle db, LmsCourse linked) {
        db.execute(
                "delete from lti_course where platform_id = ? and context_id = ?",
                linked.platformId(),
                linked.contextId());
    }
}
