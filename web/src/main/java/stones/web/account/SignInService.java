package stones.web.account;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import stones.testcases.Words;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.db.Database;
import stones.web.db.LockScope;

/** Checks and changes passwords. After five wrong ones a person must wait, and each further one doubles the wait. */
public record SignInService(Database database, Passwords passwords, Clock clock) {
    /** For someone whose account an LMS or the campus has just made. */
    public static final String WELCOME = "Welcome. If you already had an account on this judge, link it under Account.";

    /** A launch's sign-in is short, because another costs one click in the LMS. */
    private static final Duration LAUNCH_LIFETIME = Duration.ofHours(12);

    private static final int FREE_FAILURES = 5;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);

    /** Returns the secret for the cookie. */
    String signIn(String writtenLogin, String password, String address) {
        String login = Logins.normalize(writtenLogin);
        String hash = verify(login, password, address, "The login or the password is wrong.");
        return database.write(AccountStore.credentialsOf(login), db -> {
            if (!AccountStore.passwordHash(db, login).equals(Optional.of(hash))) {
                throw Refusal.invalid("The password has just been changed.");
            }
            return startSignIn(db, AccountStore.get(db, login).id(), address);
        });
    }

    /** For the demo, whose links need no password. */
    public String signInWithoutPassword(long account, String address) {
        return database.write(LockScope.EVERYTHING, db -> startSignIn(db, account, address));
    }

    public String startSignIn(Handle db, long account, String address) {
        return startSignIn(db, account, address, true);
    }

    /** A sign-in is fresh unless the person was let in without being asked who they are. */
    public String startSignIn(Handle db, long account, String address, boolean fresh) {
        return issue(db, account, address, fresh).secret();
    }

    public String startLaunchSignIn(Handle db, long account, long platform, String address) {
        Credential.Issued issued = issue(db, account, address, true);
        CredentialStore.setPlatform(db, issued.id(), platform, clock.instant().plus(LAUNCH_LIFETIME));
        return issued.secret();
    }

    private Credential.Issued issue(Handle db, long account, String address, boolean fresh) {
        Credential.Issued issued =
                CredentialStore.issue(db, CredentialKind.SIGN_IN, account, address, null, clock.instant());
        if (fresh) {
            CredentialStore.markFresh(db, issued.id());
        }
        return issued;
    }

    boolean hasPassword(Caller caller) {
        return database.read(db -> AccountStore.get(db, caller.id())).active();
    }

    public void requirePassword(Caller caller, String current, String address) {
        verify(caller.login(), current, address, "The current password is wrong.");
    }

    /** Also ends the person's other sign-ins, and any link or confirmed address that could set the password again. */
    void changePassword(Caller caller, String current, String next, String address) {
        requirePassword(caller, current, address);
        String hash = passwords.hash(next);
        database.update(AccountStore.credentialsOf(caller.login()), db -> {
            AccountStore.setPasswordHash(db, caller.id(), hash);
            CredentialStore.deleteOtherSignInsAndLinks(db, caller);
        });
    }

    /** Returns the stored hash that the password matched. */
    private String verify(String login, String password, String address, String messageIfWrong) {
        return limitedByAddress(address, () -> check(login, password, address))
                .orElseThrow(() -> Refusal.invalid(messageIfWrong));
    }

    /** For a visitor who chooses a password without a link of their own. */
    public String hashFor(String address, String password) {
        return limitedByAddress(address, () -> passwords.hash(password));
    }

    private <T> T limitedByAddress(String address, Supplier<T> hashing) {
        String crowded = "Many people at your address are signing in just now. Please try again.";
        return passwords.perAddress.run(address, hashing).orElseThrow(() -> Refusal.tooManyRequests(crowded, 2));
    }

    /** Failures count by login and address together, so one student cannot lock out a lab that shares an address. */
    private Optional<String> check(String login, String password, String address) {
        String key = Secrets.hash(login + " " + address);
        // The attempt is counted before the check, so that guesses sent together cannot all get through.
        String hash = database.write(AccountStore.credentialsOf(login), db -> {
            countAttempt(db, key);
            return AccountStore.passwordHash(db, login).orElse(Passwords.UNMATCHABLE_HASH);
        });
        if (!passwords.matches(password, hash)) {
            return Optional.empty();
        }
        database.update(AccountStore.credentialsOf(login), db -> SignInFailureStore.delete(db, key));
        return Optional.of(hash);
    }

    private void countAttempt(Handle db, String key) {
        Instant now = clock.instant();
        SignInFailureStore.deleteOlderThan(db, now.minus(Duration.ofDays(1)));
        SignInFailureStore.Failures before =
                SignInFailureStore.find(db, key).orElse(new SignInFailureStore.Failures(0, now));
        if (before.waitUntil().isAfter(now)) {
            long seconds = Duration.between(now, before.waitUntil()).toSeconds() + 1;
            throw Refusal.tooManyRequests(
                    "Too many wrong passwords. Wait " + Words.count(seconds, "second") + " and try again.", seconds);
        }
        int failures = before.failures() + 1;
        long doubledWait = 5L << Math.min(20, failures - FREE_FAILURES);
        long wait = failures < FREE_FAILURES ? 0 : Math.min(LONGEST_WAIT.toSeconds(), doubledWait);
        SignInFailureStore.save(db, key, new SignInFailureStore.Failures(failures, now.plusSeconds(wait)));
    }
}
