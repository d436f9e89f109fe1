package stones.web.roster.people;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.account.CredentialStore;
import stones.web.account.TicketKind;
import stones.web.account.TicketStore;
import stones.web.assignment.change.ChangeService;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.db.Database;

/**
 * Lets someone who has two accounts make one of them, by signing in to both. Both sign-ins must be fresh, since an older one
 * may be that of the last person at this computer.
 */
public record LinkService(Database database, ChangeService changes, MergeService merges, Clock clock) {
    /** Why this sign-in cannot stand for its account in a link, and what to do. */
    Optional<String> obstacleToSignIn(Caller caller) {
        return database.read(db -> obstacleToSignIn(db, caller));
    }

    /** Returns the secret that stands for the caller's account while they sign in to their other one. */
    String begin(Caller caller) {
        return database.write(TicketStore.SCOPE, db -> {
            refuse(obstacleToSignIn(db, caller));
            return TicketStore.issue(db, TicketKind.ACCOUNT_TO_LINK, caller.id(), "", clock.instant());
        });
    }

    /** The account for which the secret stands. */
    Optional<Account> waiting(String secret) {
        return database.read(db -> TicketStore.find(db, TicketKind.ACCOUNT_TO_LINK, secret, clock.instant())
                .map(ticket -> AccountStore.get(db, ticket.accountId())));
    }

    /** Why the caller's account cannot be linked with the one that waits, and what to do. */
    Optional<String> obstacle(Caller caller, Account waiting) {
        return database.read(db -> obstacle(db, caller, waiting));
    }

    /** Returns the warnings. */
    List<String> finish(Caller caller, String secret, boolean dryRun) {
        // The write holds up all others, so nobody without a ticket gets that far.
        Account other = waiting(secret).orElseThrow(LinkService::noneIsWaiting);
        List<Account> both = database.read(db -> Stream.of(other, AccountStore.get(db, caller.id()))
                .sorted(keptFirst(db))
                .toList());
        long kept = both.get(0).id();
        long removed = both.get(1).id();
        ChangeService.Compared<List<String>> merged = changes.ofMerges(Map.of(removed, kept), dryRun, db -> {
            if (TicketStore.take(db, TicketKind.ACCOUNT_TO_LINK, secret, clock.instant())
                    .isEmpty()) {
                throw noneIsWaiting();
            }
            refuse(obstacle(db, caller, other));
            return link(db, caller, AccountStore.get(db, kept), AccountStore.get(db, removed));
        });
        // A grade may be withheld from its student.
        return Stream.concat(merged.result().stream(), merged.warnings().stream())
                .toList();
    }

    /** The login that a roster names must stay, or the roster's next import would make a second account again. */
    private static Comparator<Account> keptFirst(Handle db) {
        return Comparator.comparing((Account account) -> !account.admin())
                .thenComparing(account -> AccountStore.isGenerated(account.login()))
                .thenComparing(account -> !MergeStore.isOnARoster(db, account))
                .thenComparing(Account::id);
    }

    private List<String> link(Handle db, Caller caller, Account kept, Account removed) {
        CredentialStore.moveSignIns(db, caller, removed.id(), kept.id());
        boolean passwordMoves = removed.active() && !kept.active();
        if (passwordMoves) {
            AccountStore.movePassword(db, removed.id(), kept.id());
        }
        List<String> warnings = new ArrayList<>(merges.merge(db, caller, kept, AccountStore.get(db, removed.id())));
        if (passwordMoves) {
            warnings.add("The password of " + removed.login() + " becomes that of " + kept.login() + ".");
        }
        return warnings;
    }

    private Optional<String> obstacle(Handle db, Caller caller, Account waiting) {
        Account own = AccountStore.get(db, caller.id());
        if (own.id() == waiting.id()) {
            return Optional.of(
                    "Both sign-ins are to the same account, " + own.login() + ". Sign in to your other one.");
        }
        boolean twoInLms = MergeStore.areTwoUsersOfOneLms(db, own, waiting);
        if (twoInLms || MergeStore.areTwoUsersOfOneCampus(db, own, waiting)) {
            return Optional.of(
                    (twoInLms ? "The LMS" : "The campus") + " knows " + waiting.login() + " and " + own.login()
                            + " as two different people, so they are not linked. If one of them is not you, sign out."
                            + " If both are, give the two logins to your instructor or an admin.");
        }
        return obstacleToSignIn(db, caller);
    }

    private Optional<String> obstacleToSignIn(Handle db, Caller caller) {
        // A link adds a way in, which would have the rights that a launch must not reach.
        if (!caller.admin() && AccountStore.get(db, caller.id()).admin()) {
            return Optional.of("You came from an LMS, which gives no admin's rights. Sign in to " + caller.login()
                    + " with its password.");
        }
        return CredentialStore.isFresh(db, caller, clock.instant())
                ? Optional.empty()
                : Optional.of("First show that " + caller.login() + " is yours: "
                        + (caller.launch() == null
                                ? "sign in to it once more."
                                : "open the judge's link in the LMS again, and come back to Account."));
    }

    private static void refuse(Optional<String> obstacle) {
        if (obstacle.isPresent()) {
            throw Refusal.forbidden(obstacle.get());
        }
    }

    private static Refusal noneIsWaiting() {
        return new Refusal(Refusal.Kind.NOT_FOUND, "No account is waiting to be linked. Start again under Account.");
    }
}
