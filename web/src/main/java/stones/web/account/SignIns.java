package stones.web.account;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import stones.testcases.Words;
import stones.web.http.Caller;
import stones.web.http.Refusal;
import stones.web.http.Secrets;
import stones.web.load.Share;
import stones.web.store.Database;
import stones.web.store.Sql;

/** Checks passwords, and slows those who guess. */
public final class SignIns {
    private static final int FREE_FAILURES = 5;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);

    private record Failures(int failures, Instant waitUntil) {}

    private final Database database;
    private final Credentials credentials;
    private final Clock clock;
    private final Passwords passwords = new Passwords();

    /** Half of those that may wait for a hash. */
    private final Share perAddress = new Share(24);

    public SignIns(Database database, Credentials credentials, Clock clock) {
        this.database = database;
        this.credentials = credentials;
        this.clock = clock;
    }

    /** Returns the secret for the cookie. */
    String signIn(String login, String password, String address) {
        String hash = verify(Account.fold(login), password, address, "The login or the password is wrong.");
        return database.write(sql -> {
            // The password may have been changed while it was being checked.
            long id = sql.find(
                            Long.class,
                            "select id from account where login = ? and password_hash = ?",
                            Account.fold(login),
                            hash)
                    .orElseThrow(() -> Refusal.invalid("The password has just been changed."));
            return begin(sql, id, address);
        });
    }

    /** Ends the person's other sign-ins, and any link that could set the password again. */
    void changePassword(Caller caller, String current, String next, String address) {
        verify(caller.login(), current, address, "The current password is wrong.");
        String hash = hash(next);
        database.change(sql -> {
            sql.update("update account set password_hash = ? where id = ?", hash, caller.id());
            sql.update(
                    "delete from credential where account_id = ? and kind <> ? and id <> ?",
                    caller.id(),
                    Credentials.Kind.TOKEN,
                    caller.credential());
        });
    }

    String hash(String password) {
        return passwords.hash(password);
    }

    /** Without a password, for a caller that has made sure in another way. */
    public String begin(Sql sql, long account, String address) {
        return credentials
                .issue(sql, Credentials.Kind.SIGN_IN, account, address, null)
                .secret();
    }

    /** Returns the stored hash. */
    private String verify(String login, String password, String address, String refusal) {
        return perAddress
                .run(address, () -> check(login, password, address, refusal))
                .orElseThrow(() -> Refusal.later(
                        429, "Many people at your address are signing in just now. Please try again.", 2));
    }

    /** Failures count by login and address together, so a lab behind one address is never locked out by one of its seats. */
    private String check(String login, String password, String address, String refusal) {
        String key = Secrets.hash(login + " " + address);
        // Counted before the check, so that guesses sent together cannot all slip through.
        String hash = database.write(sql -> {
            countAttempt(sql, key);
            return sql.find(
                            String.class,
                            "select password_hash from account where login = ? and password_hash is not null",
                            login)
                    .orElse(Passwords.NOBODYS);
        });
        if (!passwords.matches(password, hash)) {
            throw Refusal.invalid(refusal);
        }
        database.change(sql -> sql.update("delete from sign_in_failure where attempt_key = ?", key));
        return hash;
    }

    private void countAttempt(Sql sql, String key) {
        Instant now = clock.instant();
        sql.update("delete from sign_in_failure where wait_until < ?", now.minus(Duration.ofDays(1)));
        Failures before = sql.find(
                        Failures.class, "select failures, wait_until from sign_in_failure where attempt_key = ?", key)
                .orElse(new Failures(0, now));
        if (before.waitUntil.isAfter(now)) {
            long seconds = Duration.between(now, before.waitUntil).toSeconds() + 1;
            throw Refusal.later(
                    429,
                    "Too many wrong passwords. Wait " + Words.count(seconds, "second") + " and try again.",
                    seconds);
        }
        int failures = before.failures + 1;
        long wait = failures < FREE_FAILURES
                ? 0
                : Math.min(LONGEST_WAIT.toSeconds(), 5L << Math.min(20, failures - FREE_FAILURES));
        sql.update(
                "insert into sign_in_failure (attempt_key, failures, wait_until) values (?, ?, ?) on conflict (attempt_key) do update set failures = excluded.failures, wait_until = excluded.wait_until",
                key,
                failures,
                now.plusSeconds(wait));
    }
}
