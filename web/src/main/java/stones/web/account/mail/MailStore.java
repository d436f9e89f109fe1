package stones.web.account.mail;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.web.db.BulkStatement;
import stones.web.db.LockScope;

/** The SQL for mail that waits, was sent or has failed. */
public final class MailStore {
    public static final LockScope SCOPE = LockScope.EVERYTHING.part("mail");

    /** A failure no longer matters once there is a newer mail of its kind, or the invited person has a password. */
    private static final String FAILED = """
            select m.kind, a.login, m.address, m.created_at, m.due_at, m.problem from mail m join account a on a.id = m.account_id
            where m.problem <> '' and (m.kind <> 'INVITATION' or a.password_hash is null)
            and not exists (select 1 from mail n where n.account_id = m.account_id and n.kind = m.kind and n.id > m.id)
            """;

    /** The login is null if nobody has the one that was typed. The title is null unless the person is in the inviting course. */
    record Due(
            long id,
            MailKind kind,
            @Nullable String login,
            @Nullable Long courseId,
            @Nullable String courseTitle,
            String address,
            int tries) {}

    private MailStore() {}

    /** It runs the same statement whether or not the login exists. */
    static void add(Handle db, MailKind kind, String login, String address, Instant now) {
        SCOPE.requireHeld(db);
        String sql =
                "insert into mail (kind, account_id, address, created_at, due_at) values (?, (select id from account where login = ?), ?, ?, ?)";
        db.execute(sql, kind, login, address, now, now);
    }

    public static void addInvitations(Handle db, long course, Collection<Long> accounts, Instant now) {
        SCOPE.requireHeld(db);
        String sql =
                "insert into mail (kind, course_id, created_at, due_at, account_id) select 'INVITATION', ?, ?, ?, id from account where id in (%s)";
        BulkStatement.of(sql, course, now.toEpochMilli(), now.toEpochMilli()).update(db, accounts);
    }

    /** The accounts whose invitation from this course has not gone out yet, and is still tried. */
    public static Set<Long> waitingInvitations(Handle db, long course) {
        return db.select("select account_id from mail where course_id = ? and due_at is not null", course)
                .mapTo(Long.class)
                .set();
    }

    /** Someone is waiting for each of the other kinds, so they go before a class's invitations. */
    static Optional<Due> nextDue(Handle db, Instant now) {
        String sql = """
                select m.id, m.kind, a.login, m.course_id, m.address, m.tries, (
                    select c.title from course c join member p on p.course_id = c.id
                    where c.id = m.course_id and not c.deleted and p.account_id = m.account_id and not p.dropped) as course_title
                from mail m left join account a on a.id = m.account_id
                where m.id = (select id from mail where due_at <= ? order by kind = 'INVITATION', id limit 1)""";
        return db.select(sql, now).mapTo(Due.class).findOne();
    }

    static int countSince(Handle db, long account, MailKind kind, Instant since, long beforeId) {
        String sql = "select count(*) from mail where account_id = ? and kind = ? and created_at > ? and id < ?";
        return db.select(sql, account, kind, since, beforeId).mapTo(int.class).one();
    }

    static boolean hasEarlierWaiting(Handle db, long account, Due mail) {
        String sql =
                "select exists (select 1 from mail where account_id = ? and kind = ? and id < ? and due_at is not null)";
        return db.select(sql, account, mail.kind, mail.id).mapTo(Boolean.class).one();
    }

    /** Keeps the other servers from sending it until then. Returns false if one of them has taken it. */
    static boolean lease(Handle db, Due mail, Instant now, Instant until) {
        SCOPE.requireHeld(db);
        String sql = "update mail set due_at = ? where id = ? and due_at <= ? and tries = ?";
        return db.execute(sql, until, mail.id, now, mail.tries) > 0;
    }

    static void finishTry(Handle db, Due mail, String address, @Nullable Instant nextTry, String problem) {
        SCOPE.requireHeld(db);
        String sql = "update mail set address = ?, due_at = ?, problem = ?, tries = tries + 1 where id = ?";
        db.execute(sql, address, nextTry, problem, mail.id);
    }

    static void delete(Handle db, Due mail) {
        db.execute("delete from mail where id = ?", mail.id);
    }

    static boolean hasOlderThan(Handle db, Instant time) {
        return db.select("select exists (select 1 from mail where created_at < ?)", time)
                .mapTo(Boolean.class)
                .one();
    }

    static void deleteOlderThan(Handle db, Instant time) {
        db.execute("delete from mail where created_at < ?", time);
    }

    static long countWaiting(Handle db) {
        return db.select("select count(*) from mail where due_at is not null")
                .mapTo(Long.class)
                .one();
    }

    static List<FailedMail> failed(Handle db) {
        return db.select(FAILED + "order by m.id desc limit 1000")
                .mapTo(FailedMail.class)
                .list();
    }

    /** Anyone can be put on a roster, so staff see other mail than their own only if they already know its address. */
    public static List<FailedMail> failedIn(Handle db, long course) {
        String sql = FAILED + """
                and exists (select 1 from member p where p.course_id = ? and p.account_id = a.id and not p.dropped
                    and (m.course_id = p.course_id or (m.address <> '' and m.address = lower(p.email))))
                order by m.id desc limit 1000""";
        return db.select(sql, course).mapTo(FailedMail.class).list();
    }
}
