package stones.web.roster.people;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.db.LockScope;

/** The SQL that changes or deletes an account, together with what the other features keep about it. */
final class PersonStore {

    record Holdings(long courses, long submissions, long suites, long issuedLinks) {}

    private PersonStore() {}

    /** A roster that spelt the name as the account did follows it. */
    static void save(Handle db, Account old, Account changed) {
        LockScope.EVERYTHING.requireHeld(db);
        String sql = "update account set login = ?, name = ?, admin = ?, disabled = ? where id = ?";
        db.execute(sql, changed.login(), changed.name(), changed.admin(), changed.disabled(), old.id());
        db.execute(
                "update member set name = ? where account_id = ? and name = ?", changed.name(), old.id(), old.name());
    }

    static Holdings holdings(Handle db, Account account, Instant now) {
        String sql = """
                select (select count(*) from member where account_id = :id) as courses,
                    (select count(*) from submission where account_id = :id) as submissions,
                    (select count(*) from suite where account_id = :id) as suites,
                    (select count(*) from credential where issuer_id = :id and expires_at > :now) as issued_links""";
        return db.createQuery(sql)
                .bind("id", account.id())
                .bind("now", now)
                .mapTo(Holdings.class)
                .one();
    }

    /** The slugs of the courses that have no other instructor. */
    static List<String> coursesTaughtAlone(Handle db, Account account) {
        String sql = """
                select c.slug from course c join member m on m.course_id = c.id where m.role = 'INSTRUCTOR' and not m.dropped
                group by c.slug having count(*) = 1 and max(m.account_id) = ? order by c.slug""";
        return db.select(sql, account.id()).mapTo(String.class).list();
    }

    static List<String> suiteNames(Handle db, Account owner) {
        return db.select("select name from suite where account_id = ? order by name", owner.id())
                .mapTo(String.class)
                .list();
    }

    static List<String> publishedSuiteNames(Handle db) {
        return db.select("select name from suite where practice")
                .mapTo(String.class)
                .list();
    }

    static void giveSuite(Handle db, Account from, String name, Account to, String newName) {
        db.execute(
                "update suite set account_id = ?, name = ? where account_id = ? and name = ?",
                to.id(),
                newName,
                from.id(),
                name);
    }

    /** The changes that the person made stay in the audit log, under an account that stands for all deleted ones. */
    static void delete(Handle db, Account account, Instant now) {
        LockScope.EVERYTHING.requireHeld(db);
        db.execute("delete from audit where student_id = ?", account.id());
        if (db.select("select count(*) from audit where actor_id = ?", account.id())
                        .mapTo(Long.class)
                        .one()
                > 0) {
            db.execute(
                    "update audit set actor_id = ? where actor_id = ?",
                    AccountStore.deletedAccountId(db, now),
                    account.id());
        }
        for (String table : List.of("submission", "extension", "grade_override", "member")) {
            db.execute("delete from " + table + " where account_id = ?", account.id());
        }
        // Naming the cases lets the database use its index.
        db.execute(
                "delete from revision where case_id in (select id from assignment_case) and owner_id = ?",
                account.id());
        AccountStore.delete(db, account.id());
    }
}
