package stones.web.account.mail;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import stones.testcases.Words;
import stones.web.account.Addresses;
import stones.web.account.Logins;
import stones.web.account.SignInService;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.limits.RateLimit;
import stones.web.db.Database;

/** Queues the mail that people ask for themselves, and tells how the queue is doing. */
public final class MailService {
    /** Of resets, and of confirmations, for one account. */
    static final int MAX_IN_AN_HOUR = 3;

    private static final Duration KEPT = Duration.ofDays(14);

    /** A whole lab may share one address. */
    private final RateLimit resets = new RateLimit(
            30, Duration.ofSeconds(20), "Many links have been asked for from your network. Wait %s and try again.");

    private final Database database;
    private final SignInService signIns;
    private final boolean isOn;
    private final Clock clock;

    public MailService(Database database, SignInService signIns, boolean isOn, Clock clock) {
        this.database = database;
        this.signIns = signIns;
        this.isOn = isOn;
        this.clock = clock;
    }

    public boolean isOn() {
        return isOn;
    }

    public void requireOn() {
        if (!isOn) {
            throw Refusal.conflict("This judge sends no mail, since it was started without --smtp."
                    + " One-time links come from a course's instructor or from an admin.");
        }
    }

    /** The sender decides later whether anything goes out, so neither the reply nor its time depends on the account. */
    void askForReset(String login, String client) {
        requireOn();
        resets.charge(client, 1);
        database.update(
                MailStore.SCOPE, db -> MailStore.add(db, MailKind.RESET, Logins.normalize(login), "", clock.instant()));
    }

    /** The address can set the password, so a sign-in alone, which may be the last person's at this computer, is not enough. */
    void askToConfirm(Caller caller, String written, String password, String client) {
        requireOn();
        String address = Addresses.parse(written)
                .orElseThrow(() -> Refusal.invalid(
                        Words.quote(written) + " is not an e-mail address. Write it like ada@example.edu"));
        signIns.requirePassword(caller, password, client);
        database.update(MailStore.SCOPE, db -> {
            Instant since = clock.instant().minus(Duration.ofHours(1));
            if (MailStore.countSince(db, caller.id(), MailKind.CONFIRMATION, since, Long.MAX_VALUE) >= MAX_IN_AN_HOUR) {
                throw Refusal.tooManyRequests(
                        "You have asked for " + MAX_IN_AN_HOUR + " mails in the last hour. Try again in an hour.",
                        3600);
            }
            MailStore.add(db, MailKind.CONFIRMATION, caller.login(), address, clock.instant());
        });
    }

    List<FailedMail> failed() {
        return database.read(MailStore::failed);
    }

    public long waiting() {
        return database.read(MailStore::countWaiting);
    }

    public void deleteOld() {
        Instant limit = clock.instant().minus(KEPT);
        if (database.read(db -> MailStore.hasOlderThan(db, limit))) {
            database.update(MailStore.SCOPE, db -> MailStore.deleteOlderThan(db, limit));
        }
    }
}
