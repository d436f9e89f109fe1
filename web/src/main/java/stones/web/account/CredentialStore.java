package stones.web.account;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.db.BulkStatement;

/** The SQL for sign-ins, API tokens and one-time links. Only their hashes are stored, and deleting one revokes it. */
public final class CredentialStore {
    private static final String VALID = " where c.secret_hash = ? and c.kind = ? and c.expires_at > ?";

    /** Of each kind, for one account. */
    static final int MAX_OF_A_KIND = 100;

    /** The address is empty unless the link was mailed. */
    record Link(long accountId, @Nullable Long issuerId, String address) {}

    private CredentialStore() {}

    /**
     * Every way in ends here, so this is where a disabled account is refused. Also removes the credentials that have expired,
     * and the oldest sign-in or link of an account that has too many.
     */
    static Credential.Issued issue(
            Handle db, CredentialKind kind, @Nullable Long account, String label, @Nullable Long issuer, Instant now) {
        if (account != null && AccountStore.get(db, account).disabled()) {
            throw Refusal.forbidden("This account is disabled. Its work is kept, and an admin can enable it again.");
        }
        db.execute("delete from credential where expires_at < ?", now);
        if (account != null && kind != CredentialKind.TOKEN) {
            db.execute(
                    "delete from credential where id in (select id from credential where account_id = ? and kind = ? order by id desc limit 1000 offset ?)",
                    account,
                    kind,
                    MAX_OF_A_KIND - 1);
        }
        String secret = Secrets.newSecret();
        String sql = """
                insert into credential (account_id, kind, secret_hash, label, issuer_id, created_at, expires_at)
                values (?, ?, ?, ?, ?, ?, ?) returning id""";
        long id = db.select(sql, account, kind, Secrets.hash(secret), label, issuer, now, now.plus(kind.lifetime))
                .mapTo(Long.class)
                .one();
        return new Credential.Issued(id, secret);
    }

    static Optional<Caller> findCaller(Handle db, CredentialKind kind, String secret, Instant now) {
        String sql = """
                select a.id, a.login, a.name, a.admin and p.id is null, c.id, p.id, p.origins,
                    exists (select 1 from member m where m.account_id = a.id and m.role = 'INSTRUCTOR' and not m.dropped), c.scope
                from credential c join account a on a.id = c.account_id left join lti_platform p on p.id = c.platform_id""" + VALID;
        return db.select(sql, Secrets.hash(secret), kind, now)
                .map((row, context) -> new Caller(
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getBoolean(4),
                        row.getBoolean(8),
                        row.getLong(5),
                        row.getObject(6) == null ? null : new Caller.Launch(row.getLong(6), row.getString(7)),
                        row.getString(9)))
                .findOne();
    }

    static Optional<Link> findLink(Handle db, CredentialKind kind, String secret, Instant now) {
        String sql = "select account_id, issuer_id, label as address from credential c" + VALID;
        return db.select(sql, Secrets.hash(secret), kind, now).mapTo(Link.class).findOne();
    }

    static List<Link> links(Handle db, long account, Instant now) {
        String sql =
                "select account_id, issuer_id, label as address from credential where account_id = ? and kind = 'LINK' and expires_at > ?";
        return db.select(sql, account, now).mapTo(Link.class).list();
    }

    static void setPlatform(Handle db, long id, long platform, Instant expiry) {
        db.execute("update credential set platform_id = ?, expires_at = ? where id = ?", platform, expiry, id);
    }

    static void narrow(Handle db, long id, String scope, Instant expiry) {
        db.execute("update credential set scope = ?, expires_at = ? where id = ?", scope, expiry, id);
    }

    static void setCourse(Handle db, long id, long course) {
        db.execute("update credential set course_id = ? where id = ?", course, id);
    }

    static void deleteLinks(Handle db, long account) {
        db.execute("delete from credential where account_id = ? and kind = 'LINK'", account);
    }

    static void deleteAddresses(Handle db, long account) {
        db.execute("delete from credential where account_id = ? and kind in ('ADDRESS', 'ADDRESS_LINK')", account);
    }

    /** For people who were just dropped. Deletes the links from that course's roster, and all links of those who now have no place. */
    public static void deleteLinksOfDropped(Handle db, Collection<Long> accounts, long course) {
        String sql = """
                delete from credential where kind = 'LINK' and (course_id = ? or not (
                    exists (select 1 from account a where a.id = credential.account_id and a.admin)
                    or exists (select 1 from member m where m.account_id = credential.account_id and not m.dropped)))
                and account_id in (%s)""";
        BulkStatement.of(sql, course).update(db, accounts);
    }

    static List<Credential> list(Handle db, long account, CredentialKind kind, Instant now) {
        String sql = """
                select id, label, created_at, scope, case when expires_at < ? then expires_at end as expires_at
                from credential where account_id = ? and kind = ? and expires_at > ? order by id""";
        return db.select(sql, now.plus(Duration.ofDays(Credential.MAX_DAYS + 1)), account, kind, now)
                .mapTo(Credential.class)
                .list();
    }

    /** Returns whether the account had this credential. */
    static boolean delete(Handle db, long account, long id) {
        return db.execute("delete from credential where id = ? and account_id = ?", id, account) > 0;
    }

    /** Also the tickets that would let their holder back in. */
    public static void deleteAll(Handle db, long account) {
        deleteAll(db, List.of(account));
    }

    public static void deleteAll(Handle db, Collection<Long> accounts) {
        BulkStatement.of("delete from credential where account_id in (%s)").update(db, accounts);
        TicketStore.delete(db, TicketKind.NEW_WINDOW, accounts);
        TicketStore.delete(db, TicketKind.ACCOUNT_TO_LINK, accounts);
    }

    /** For an account that is disabled. The links and invitations that it has issued would be ways in for it too. */
    public static void deleteHeldAndIssued(Handle db, long account) {
        db.execute("delete from credential where account_id = ? or issuer_id = ?", account, account);
        db.execute("delete from ticket where account_id = ?", account);
    }

    /** Also the tickets that would carry one to a new window. */
    static void deleteLaunchSignIns(Handle db, long account) {
        db.execute("delete from credential where account_id = ? and platform_id is not null", account);
        TicketStore.delete(db, TicketKind.NEW_WINDOW, account);
    }

    /** Moves the caller's own sign-in and those from an LMS. Any other may be someone else's. */
    public static void moveSignIns(Handle db, Caller caller, long from, long to) {
        String sql =
                "update credential set account_id = ? where account_id = ? and (id = ? or platform_id is not null)";
        db.execute(sql, to, from, caller.credentialId());
    }

    static void markFresh(Handle db, long id) {
        db.execute("update credential set fresh = true where id = ?", id);
    }

    /** Whether the caller showed who they are to get this sign-in, and no longer ago than a link may take. */
    public static boolean isFresh(Handle db, Caller caller, Instant now) {
        String sql = "select exists (select 1 from credential where id = ? and fresh and created_at > ?)";
        return db.select(sql, caller.credentialId(), now.minus(TicketKind.ACCOUNT_TO_LINK.lifetime))
                .mapTo(Boolean.class)
                .one();
    }

    static void deleteOtherSignInsAndLinks(Handle db, Caller caller) {
        String sql = "delete from credential where account_id = ? and kind <> 'TOKEN' and id <> ?";
        db.execute(sql, caller.id(), caller.credentialId());
        TicketStore.delete(db, TicketKind.ACCOUNT_TO_LINK, caller.id());
    }

    static void deleteSetupLinks(Handle db) {
        db.execute("delete from credential where kind = 'SETUP'");
    }
}
