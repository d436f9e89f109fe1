package stones.web.account;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.web.http.Refusal;
import stones.web.http.Secrets;
import stones.web.store.Database;
import stones.web.store.Sql;

/** One-time links: the one that creates the first admin, and those that set a password. */
public final class Links {
    /** Whether someone who is no admin may, right now, hand out a link to an account. */
    @FunctionalInterface
    public interface Authority {
        boolean vouchesFor(Sql sql, long issuer, long account);
    }

    private record Link(long accountId, @Nullable Long issuerId) {}

    private final Database database;
    private final Credentials credentials;
    private final SignIns signIns;
    private final Authority authority;
    private final Clock clock;

    public Links(Database database, Credentials credentials, SignIns signIns, Authority authority, Clock clock) {
        this.database = database;
        this.credentials = credentials;
        this.signIns = signIns;
        this.authority = authority;
        this.clock = clock;
    }

    /** The path of a new link that creates the admin, unless there is one already. Earlier such links die. */
    public Optional<String> setup() {
        if (database.read(Links::hasAdmin)) {
            return Optional.empty();
        }
        return database.write(sql -> {
            sql.update("delete from credential where kind = ?", Credentials.Kind.SETUP);
            return Optional.of("/setup/"
                    + credentials
                            .issue(sql, Credentials.Kind.SETUP, null, "", null)
                            .secret());
        });
    }

    /** A new account, and the path of its link. The issuer is null on the server's own command line. */
    public String add(String login, String name, boolean admin, @Nullable Long issuer) {
        return database.write(sql -> issue(
                sql, Account.create(sql, login, name, admin, clock.instant()).id(), issuer));
    }

    public String renew(String login, @Nullable Long issuer) {
        return database.write(sql -> issue(sql, Account.get(sql, login).id(), issuer));
    }

    public String issue(Sql sql, long account, @Nullable Long issuer) {
        if (!mayIssue(sql, issuer, account)) {
            throw Refusal.forbidden(
                    "This person also has a place outside your courses, so their link must come from an admin.");
        }
        return "/activate/"
                + credentials
                        .issue(sql, Credentials.Kind.LINK, account, "", issuer)
                        .secret();
    }

    public boolean mayIssue(Sql sql, @Nullable Long issuer, long account) {
        return issuer == null || Account.get(sql, issuer).admin() || authority.vouchesFor(sql, issuer, account);
    }

    List<Account> accounts() {
        return database.read(Account::all);
    }

    Account owner(String secret) {
        return database.read(sql -> owner(sql, secret));
    }

    /** Sets the password, revokes all that stood for the account before, and returns a new sign-in. */
    String activate(String secret, String password, String address) {
        owner(secret);
        String hash = signIns.hash(password);
        return database.write(sql -> takeOver(sql, owner(sql, secret), hash, address));
    }

    void requireSetup(String secret) {
        database.check(sql -> requireSetup(sql, secret));
    }

    String createAdmin(String secret, String login, String name, String password, String address) {
        requireSetup(secret);
        String hash = signIns.hash(password);
        return database.write(sql -> {
            sql.update("delete from credential where id = ?", requireSetup(sql, secret));
            return takeOver(sql, Account.create(sql, login, name, true, clock.instant()), hash, address);
        });
    }

    private String takeOver(Sql sql, Account account, String hash, String address) {
        sql.update("update account set password_hash = ? where id = ?", hash, account.id());
        sql.update("delete from credential where account_id = ?", account.id());
        return signIns.begin(sql, account.id(), address);
    }

    private Account owner(Sql sql, String secret) {
        return sql.find(
                        Link.class,
                        "select account_id, issuer_id from credential where secret_hash = ? and kind = ? and expires_at > ?",
                        Secrets.hash(secret),
                        Credentials.Kind.LINK,
                        clock.instant())
                .filter(link -> mayIssue(sql, link.issuerId, link.accountId))
                .map(link -> Account.get(sql, link.accountId))
                .orElseThrow(() -> new Refusal(
                        404, "This link has been used, has expired or is no longer valid. Ask for a new one."));
    }

    private long requireSetup(Sql sql, String secret) {
        return sql.find(
                        Long.class,
                        "select id from credential where secret_hash = ? and kind = ? and expires_at > ?",
                        Secrets.hash(secret),
                        Credentials.Kind.SETUP,
                        clock.instant())
                .filter(id -> !hasAdmin(sql))
                .orElseThrow(
                        () -> new Refusal(
                                404,
                                "This link has been used or replaced. Until there is an admin, each start of the server prints a new one."));
    }

    private static boolean hasAdmin(Sql sql) {
        return sql.exists("select 1 from account where admin and password_hash is not null");
    }
}
