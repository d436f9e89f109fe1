package stones.web.roster.people;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.course.Course;
import stones.web.db.LockScope;

/** The SQL that moves one account's work and identities to another. */
final class MergeStore {
    /** How many submissions each of two accounts has in one assignment, and whether it has a grade set by hand there. */
    record Work(
            long assignmentId,
            String name,
            boolean ownGrids,
            long submissionsOfKept,
            boolean gradeOfKept,
            long submissionsOfRemoved,
            boolean gradeOfRemoved) {
        /** Answers to two sets of own grids cannot be put together. */
        boolean staysBehind() {
            return ownGrids && submissionsOfKept > 0 && submissionsOfRemoved > 0;
        }
    }

    private MergeStore() {}

    /** For each assignment in the removed account's courses. */
    static List<Work> work(Handle db, Account kept, Account removed) {
        String has = """
                (select count(*) from submission where assignment_id = a.id and account_id = :%1$s) as submissions_of_%1$s,
                exists (select 1 from grade_override where assignment_id = a.id and account_id = :%1$s) as grade_of_%1$s
                """;
        String sql =
                "select a.id as assignment_id, c.slug || '/' || a.slug as name, a.variants is not null as own_grids, "
                        + has.formatted("kept") + ", " + has.formatted("removed")
                        + "from assignment a join course c on c.id = a.course_id join member m on m.course_id = c.id where m.account_id = :removed order by a.id";
        return db.createQuery(sql)
                .bind("kept", kept.id())
                .bind("removed", removed.id())
                .mapTo(Work.class)
                .list();
    }

    /** A grade set by hand moves only if the kept account has none. */
    static void moveWork(Handle db, Work work, Account kept, Account removed) {
        LockScope.EVERYTHING.requireHeld(db);
        List<String> statements = new ArrayList<>();
        if (work.ownGrids && work.submissionsOfRemoved > 0) {
            String ofAssignment = " and case_id in (select id from assignment_case where assignment_id = :assignment)";
            statements.add("delete from revision where owner_id = :kept" + ofAssignment);
            statements.add("update revision set owner_id = :kept where owner_id = :removed" + ofAssignment);
        }
        String ofRemoved = " where assignment_id = :assignment and account_id = :removed";
        String ofKept = " where assignment_id = :assignment and account_id = :kept";
        statements.add("update submission set account_id = :kept" + ofRemoved);
        statements.add("update judging set account_id = :kept" + ofRemoved);
        statements.add(
                "update audit set student_id = :kept where assignment_id = :assignment and student_id = :removed");
        statements.add(
                "update source_file set account_id = :kept, version = version + (select coalesce(max(version), 0) from source_file"
                        + ofKept + ")" + ofRemoved);
        // The earlier start counts, or a second account would be a way to more time.
        statements.add("delete from quiz_start" + ofKept + " and started_at > (select started_at from quiz_start"
                + ofRemoved + ")");
        for (String table : List.of("grade_override", "quiz_start")) {
            statements.add("update " + table + " set account_id = :kept" + ofRemoved + " and not exists (select 1 from "
                    + table + ofKept + ")");
        }
        statements.forEach(sql -> db.createUpdate(sql)
                .bindMap(Map.of("assignment", work.assignmentId, "kept", kept.id(), "removed", removed.id()))
                .execute());
    }

    static boolean areTwoUsersOfOneLms(Handle db, Account one, Account other) {
        String sql =
                "select exists (select 1 from lti_identity a join lti_identity b on a.platform_id = b.platform_id where a.account_id = ? and b.account_id = ?)";
        return db.select(sql, one.id(), other.id()).mapTo(Boolean.class).one();
    }

    static boolean areTwoUsersOfOneCampus(Handle db, Account one, Account other) {
        String sql =
                "select exists (select 1 from oidc_identity a join oidc_identity b on a.issuer = b.issuer where a.account_id = ? and b.account_id = ?)";
        return db.select(sql, one.id(), other.id()).mapTo(Boolean.class).one();
    }

    /** Someone who only came by a join link is on none. */
    static boolean isOnARoster(Handle db, Account account) {
        return db.select("select exists (select 1 from member where account_id = ? and admitted)", account.id())
                .mapTo(Boolean.class)
                .one();
    }

    /** What the LMS was sent goes with the identity, so that it can be corrected there. */
    static void moveIdentities(Handle db, Account kept, Account removed) {
        db.execute(
                "delete from lti_score where account_id = ? and sent = '' and confirmed and not submitted",
                removed.id());
        db.execute(
                "delete from lti_score where account_id = ? and column_id in (select column_id from lti_score where account_id = ?)",
                kept.id(),
                removed.id());
        for (String table : List.of("lti_identity", "oidc_identity", "lti_score", "message")) {
            db.execute("update " + table + " set account_id = ? where account_id = ?", kept.id(), removed.id());
        }
        db.execute("update audit set actor_id = ? where actor_id = ?", kept.id(), removed.id());
        db.execute("update audit set named_id = ? where named_id = ?", kept.id(), removed.id());
    }

    /** The ids of the members whom the course's LMS knows. */
    static Set<Long> knownToLms(Handle db, Course course) {
        String sql = """
                select m.account_id from member m join lti_course l on l.course_id = m.course_id
                    join lti_identity i on i.platform_id = l.platform_id and i.account_id = m.account_id
                where m.course_id = ?""";
        return db.select(sql, course.id()).mapTo(Long.class).set();
    }
}
