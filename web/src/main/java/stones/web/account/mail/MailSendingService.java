package stones.web.account.mail;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.account.AddressService;
import stones.web.account.Credential;
import stones.web.common.remote.Retries;
import stones.web.db.Database;
import stones.web.db.LockScope;

/**
 * Sends the waiting mail, in the background. The address is chosen and the link is made just before each try, so the database
 * holds only the link's hash, and no link of a failed try works.
 */
public record MailSendingService(Database database, AddressService addresses, MailServer server, Clock clock) {
    /** Longer than one try can take. After a crash, the mail that was being sent waits this long. */
    private static final Duration LEASE = Duration.ofMinutes(10);

    private record Prepared(Account account, String address, Credential.Issued link) {}

    /** The URL is the judge's own, as the operator gave it. */
    public void sendAll(String judgeUrl) {
        while (!Thread.currentThread().isInterrupted()) {
            Optional<MailStore.Due> next = database.read(db -> MailStore.nextDue(db, clock.instant()));
            if (next.isEmpty()) {
                return;
            }
            MailStore.Due mail = next.get();
            database.write(scope(mail), db -> prepare(db, mail)).ifPresent(prepared -> send(mail, prepared, judgeUrl));
        }
    }

    private Optional<Prepared> prepare(Handle db, MailStore.Due mail) {
        if (!MailStore.lease(db, mail, clock.instant(), clock.instant().plus(LEASE))) {
            return Optional.empty();
        }
        Optional<Account> account = Optional.ofNullable(mail.login())
                .flatMap(login -> AccountStore.find(db, login))
                .filter(found -> !found.disabled() && isWanted(db, mail, found));
        Optional<String> address = account.flatMap(found ->
                mail.kind() == MailKind.CONFIRMATION ? Optional.of(mail.address()) : addresses.addressOf(db, found));
        if (address.isPresent()) {
            return account.map(found -> new Prepared(found, address.get(), issue(db, mail, found, address.get())));
        }
        if (account.isPresent() && mail.kind() == MailKind.INVITATION) {
            MailStore.finishTry(db, mail, "", null, "Their courses or their address changed before it was sent.");
        } else {
            MailStore.delete(db, mail);
        }
        return Optional.empty();
    }

    private boolean isWanted(Handle db, MailStore.Due mail, Account account) {
        Instant anHourAgo = clock.instant().minus(Duration.ofHours(1));
        return switch (mail.kind()) {
            case INVITATION ->
                mail.courseTitle() != null && !account.active() && !AccountStore.hasOutsideIdentity(db, account.id());
            case RESET ->
                !MailStore.hasEarlierWaiting(db, account.id(), mail)
                        && MailStore.countSince(db, account.id(), mail.kind(), anHourAgo, mail.id())
                                < MailService.MAX_IN_AN_HOUR;
            case CONFIRMATION -> true;
        };
    }

    private Credential.Issued issue(Handle db, MailStore.Due mail, Account account, String address) {
        return mail.kind() == MailKind.CONFIRMATION
                ? addresses.issueConfirmation(db, account.id(), address, mail.kind().lifetime)
                : addresses.issueLink(db, account.id(), address, mail.courseId(), mail.kind().lifetime);
    }

    private void send(MailStore.Due mail, Prepared prepared, String judgeUrl) {
        String course = Objects.requireNonNullElse(mail.courseTitle(), "");
        String text = mail.kind().text(prepared.account.login(), course, judgeUrl, prepared.link.secret());
        Optional<MailServer.Failure> failure = server.send(prepared.address, mail.kind().subject, text);
        database.update(scope(mail), db -> {
            if (failure.isEmpty()) {
                MailStore.finishTry(db, mail, prepared.address, null, "");
                return;
            }
            addresses.revoke(db, prepared.account.id(), prepared.link);
            boolean isFinal = failure.get().isFinal();
            Optional<Instant> next = isFinal ? Optional.empty() : Retries.next(mail.tries(), clock.instant());
            String problem = (isFinal || next.isPresent() ? "" : Retries.GIVEN_UP)
                    + failure.get().problem();
            MailStore.finishTry(db, mail, prepared.address, next.orElse(null), problem);
        });
    }

    private static LockScope scope(MailStore.Due mail) {
        return MailStore.SCOPE.and(AccountStore.credentialsOf(Objects.requireNonNullElse(mail.login(), "")));
    }
}
