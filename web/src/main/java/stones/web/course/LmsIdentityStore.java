package stones.web.course;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.db.BulkStatement;

/** The SQL for who is who in an LMS. An identity is a platform and its subject, and never an e-mail address or a login. */
public final class LmsIdentityStore {
    private LmsIdentityStore() {}

    public static Optional<Account> findAccount(Handle db, long platform, String subject) {
        return db.select("select account_id from lti_identity where platform_id = ? and subject = ?", platform, subject)
                .mapTo(Long.class)
                .findOne()
                .map(id -> AccountStore.get(db, id));
    }

    public static Optional<String> findSubject(Handle db, long platform, long account) {
        return db.select("select subject from lti_identity where platform_id = ? and account_id = ?", platform, account)
                .mapTo(String.class)
                .findOne();
    }

    /** The login for someone who has no account yet. */
    public static String newLogin(Handle db, long platform, String subject) {
        return AccountStore.freeLogin(db, "lms", platform + " " + subject);
    }

    public static void add(Handle db, long platform, String subject, long account) {
        AccountStore.ACCOUNTS_AND_MEMBERS.requireHeld(db);
        db.execute(
                "insert into lti_identity (platform_id, subject, account_id) values (?, ?, ?) on conflict do nothing",
                platform,
                subject,
                account);
    }

    /** The accounts' ids are by subject. Returns false if a subject or an account had an identity already. */
    public static boolean addAll(Handle db, long platform, Map<String, Long> accounts) {
        AccountStore.ACCOUNTS_AND_MEMBERS.requireHeld(db);
        String sql =
                "insert into lti_identity (platform_id, subject, account_id) select ?, v.* from (%s) v where true on conflict do nothing";
        return BulkStatement.of(sql, platform)
                        .update(db, accounts.entrySet(), each -> List.of(each.getKey(), each.getValue()))
                == accounts.size();
    }

    /** The role of staff that a member's launches last named. */
    public static Optional<Role> lastStaffRole(Handle db, Course course, long account) {
        return db.select("select lms_role from member where course_id = ? and account_id = ?", course.id(), account)
                .mapTo(Role.class)
                .findOne();
    }

    public static void saveStaffRole(Handle db, Course course, long account, Role role) {
        db.execute("update member set lms_role = ? where course_id = ? and account_id = ?", role, course.id(), account);
    }

    /** Those of the course's present students who are in the LMS. */
    public static List<String> subjectsOfStudents(Handle db, long platform, Course course) {
        String sql = """
                select i.subject from lti_identity i join member m on m.account_id = i.account_id
                where i.platform_id = ? and m.course_id = ? and m.role = 'STUDENT' and not m.dropped""";
        return db.select(sql, platform, course.id()).mapTo(String.class).list();
    }
}
