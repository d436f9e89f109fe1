package stones.web.account;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.testcases.Words;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.db.BulkStatement;
import stones.web.db.LockScope;

/** The SQL for accounts. */
public final class AccountStore {
    private static final String SELECT =
            "select id, login, name, admin, password_hash is not null as active, disabled from account where login <> '(deleted)' ";

    /** For writes that create accounts, or that change who is in which course. */
    public static final LockScope ACCOUNTS_AND_MEMBERS = LockScope.EVERYTHING.part("accounts and members");

    private AccountStore() {}

    /** For writes to one person's password, sign-ins, tokens and links. */
    public static LockScope credentialsOf(String login) {
        return LockScope.EVERYTHING.part("credentials " + Logins.normalize(login));
    }

    public static Optional<Account> find(Handle db, String login) {
        String sql = SELECT + "and login = ?";
        return db.select(sql, Logins.normalize(login)).mapTo(Account.class).findOne();
    }

    public static Account get(Handle db, String login) {
        return find(db, login).orElseThrow(() -> Refusal.notFound("account " + Words.quote(login)));
    }

    public static Account get(Handle db, long id) {
        return db.select(SELECT + "and id = ?", id)
                .mapTo(Account.class)
                .findOne()
                .orElseThrow(() -> Refusal.notFound("such account any more"));
    }

    static List<Account> all(Handle db) {
        return db.select(SELECT + "order by login").mapTo(Account.class).list();
    }

    /** Without those who are disabled. */
    public static List<Account> admins(Handle db) {
        return db.select(SELECT + "and admin and not disabled order by login")
                .mapTo(Account.class)
                .list();
    }

    /** The row that the audit log names in place of a deleted account. No login can be spelt like it, and no list has it. */
    public static long deletedAccountId(Handle db, Instant now) {
        db.execute(
                "insert into account (login, name, admin, created_at) values ('(deleted)', '', false, ?) on conflict do nothing",
                now);
        return db.select("select id from account where login = '(deleted)'")
                .mapTo(Long.class)
                .one();
    }

    /** Whether an LMS or the campus lets someone in to this account. */
    public static boolean hasOutsideIdentity(Handle db, long id) {
        String sql =
                "select exists (select 1 from lti_identity where account_id = ?) or exists (select 1 from oidc_identity where account_id = ?)";
        return db.select(sql, id, id).mapTo(Boolean.class).one();
    }

    static long count(Handle db) {
        return db.select("select count(*) from account").mapTo(Long.class).one();
    }

    static boolean hasActiveAdmin(Handle db) {
        String sql = "select exists (select 1 from account where admin and not disabled and password_hash is not null)";
        return db.select(sql).mapTo(Boolean.class).one();
    }

    /** Makes a login for someone whom another system knows. It is the same each time, until an account has it. */
    public static String freeLogin(Handle db, String prefix, String identity) {
        String hash = Secrets.hash(identity);
        String login = prefix + "-" + hash.substring(0, 10);
        return find(db, login).isEmpty() ? login : freeLogin(db, prefix, hash);
    }

    /** Whether it came from {@link #freeLogin}. */
    public static boolean isGenerated(String login) {
        return login.matches("(lms|campus|guest)-[0-9a-f]{10}");
    }

    /** The login must be valid and free. */
    public static Account insert(Handle db, String login, String name, boolean admin, Instant now) {
        ACCOUNTS_AND_MEMBERS.requireHeld(db);
        String sql = "insert into account (login, name, admin, created_at) values (?, ?, ?, ?) returning id";
        return new Account(
                db.select(sql, login, name, admin, now).mapTo(Long.class).one(), login, name, admin, false, false);
    }

    /** The logins must be valid. Returns the ids of those that were free, by login. */
    public static Map<String, Long> insertAll(Handle db, List<NewAccount> accounts, Instant now) {
        ACCOUNTS_AND_MEMBERS.requireHeld(db);
        String sql =
                "insert into account (created_at, login, name, admin) select ?, v.* from (%s) v where true on conflict do nothing returning id, login";
        return BulkStatement.of(sql, now.toEpochMilli())
                .idsByLogin(db, accounts, each -> List.of(each.login(), each.name(), each.admin()));
    }

    /** The ids of those of these normalized logins that have an account. */
    public static Map<String, Long> idsByLogin(Handle db, Collection<String> logins) {
        return BulkStatement.of("select id, login from account where login in (%s)")
                .idsByLogin(db, logins, List::of);
    }

    /** Returns the ids of those who had a password, by login. */
    public static Map<String, Long> removePasswords(Handle db, Collection<Long> ids) {
        return BulkStatement.of(
                        "update account set password_hash = null where password_hash is not null and id in (%s) returning id, login")
                .idsByLogin(db, ids, List::of);
    }

    static Optional<String> passwordHash(Handle db, String login) {
        String sql = "select password_hash from account where login = ?";
        return db.select(sql, login).mapTo(String.class).findOne();
    }

    public static void setPasswordHash(Handle db, long id, @Nullable String hash) {
        db.execute("update account set password_hash = ? where id = ?", hash, id);
    }

    public static void movePassword(Handle db, long from, long to) {
        String sql = "update account set password_hash = (select password_hash from account where id = ?) where id = ?";
        db.execute(sql, from, to);
        setPasswordHash(db, from, null);
    }

    public static void delete(Handle db, long id) {
        db.execute("delete from account where id = ?", id);
    }
}
