package stones.web.course;

import java.util.List;
import org.jdbi.v3.core.Handle;
import stones.web.account.AccountStore;
import stones.web.db.BatchDelete;

/** The SQL that counts, hides and deletes what a course holds. */
final class CourseDeletionStore {
    private static final String OF_ASSIGNMENTS = "assignment_id in (select id from assignment where course_id = ?)";

    /** Each table comes before those that it refers to, so that no batch sets off a long cascade. */
    static final List<BatchDelete> CONTENTS = List.of(
            new BatchDelete("message", "id", "octet_length(text)", OF_ASSIGNMENTS),
            new BatchDelete("judging", "id", "coalesce(octet_length(staff_result), 0)", OF_ASSIGNMENTS),
            new BatchDelete("judging_round", "id", "octet_length(grids)", OF_ASSIGNMENTS),
            new BatchDelete("submission", "id", "octet_length(answer)", OF_ASSIGNMENTS),
            new BatchDelete("held_file", "id", "octet_length(content)", "course_id = ?"),
            new BatchDelete(
                    "revision",
                    "id",
                    "octet_length(grid)",
                    "case_id in (select id from assignment_case where " + OF_ASSIGNMENTS + ")"),
            new BatchDelete(
                    "lti_score",
                    "column_id, account_id",
                    "0",
                    "column_id in (select id from lti_column where course_id = ?)"),
            new BatchDelete("source_file", "id", "octet_length(content)", OF_ASSIGNMENTS),
            new BatchDelete("assignment_case", "id", "0", OF_ASSIGNMENTS),
            new BatchDelete("quiz_start", "assignment_id, account_id", "0", OF_ASSIGNMENTS),
            new BatchDelete("extension", "assignment_id, account_id", "0", OF_ASSIGNMENTS),
            new BatchDelete("grade_override", "assignment_id, account_id", "0", OF_ASSIGNMENTS),
            new BatchDelete(
                    "suite_case",
                    "suite_id, place",
                    "octet_length(grid)",
                    "suite_id in (select id from suite where course_id = ?)"),
            new BatchDelete("mail", "id", "0", "course_id = ?"),
            new BatchDelete("audit", "id", "0", "course_id = ?"));

    private static final String ACCOUNTS_ONLY_HERE = """
            select a.id from account a join member m on m.account_id = a.id where m.course_id = ? and not a.admin
            and not exists (select 1 from member o where o.account_id = a.id and o.course_id <> m.course_id)
            and not exists (select 1 from audit e where e.actor_id = a.id and e.course_id <> m.course_id)
            and not exists (select 1 from suite s where s.account_id = a.id)""";

    /** Someone who has suites, or teaches another course, stays known to the LMS, which may be their only way in. */
    private static final String DELETE_LMS_IDENTITIES = """
            delete from lti_identity where platform_id in (select platform_id from lti_course where course_id = :course)
            and account_id in (select account_id from member where course_id = :course and account_id <= :last)
            and not exists (select 1 from suite s where s.account_id = lti_identity.account_id)
            and not exists (select 1 from member m where m.account_id = lti_identity.account_id and m.role = 'INSTRUCTOR' and m.course_id <> :course)
            and not exists (
                select 1 from member m join lti_course l on l.course_id = m.course_id
                where m.account_id = lti_identity.account_id and l.platform_id = lti_identity.platform_id and m.course_id <> :course)""";

    private static final int MEMBERS_PER_BATCH = 100;

    private CourseDeletionStore() {}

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

    static void hide(Handle db, Course course) {
        db.execute("update course set deleted = true where id = ?", course.id());
        db.execute("update suite set practice = false where course_id = ?", course.id());
    }

    static List<Long> hidden(Handle db) {
        return db.select("select id from course where deleted")
                .mapTo(Long.class)
                .list();
    }

    /** Also deletes the accounts that have no other place on the judge. Returns whether any member was left to delete. */
    static boolean deleteSomeMembers(Handle db, long course) {
        String batch =
                "select max(account_id) from (select account_id from member where course_id = ? order by account_id limit ?) batch";
        long last =
                db.select(batch, course, MEMBERS_PER_BATCH).mapTo(long.class).one();
        List<Long> accounts = db.select(ACCOUNTS_ONLY_HERE + " and m.account_id <= ?", course, last)
                .mapTo(Long.class)
                .list();
        db.createUpdate(DELETE_LMS_IDENTITIES)
                .bind("course", course)
                .bind("last", last)
                .execute();
        int deleted = db.execute("delete from member where course_id = ? and account_id <= ?", course, last);
        accounts.forEach(id -> AccountStore.delete(db, id));
        return deleted > 0;
    }

    static void delete(Handle db, long course) {
        db.execute("delete from course where id = ?", course);
    }
}
