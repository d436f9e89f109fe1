package stones.web.lti.launch;

import java.time.Clock;
import stones.web.account.SignInService;
import stones.web.account.TicketKind;
import stones.web.account.TicketStore;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.db.Database;

/** Carries a launch's sign-in from a frame to a new window, which does not get the frame's cookies. */
public record NewWindowService(Database database, SignInService signIns, Clock clock) {
    /** Returns the ticket's secret. */
    String issue(Caller caller, Caller.Launch launch) {
        return database.write(
                TicketStore.SCOPE,
                db -> TicketStore.issue(
                        db, TicketKind.NEW_WINDOW, caller.id(), String.valueOf(launch.platformId()), clock.instant()));
    }

    /** Returns the secret of a sign-in with the same rights. */
    String redeem(String secret, String address) {
        return database.write(
                TicketStore.SCOPE,
                db -> TicketStore.take(db, TicketKind.NEW_WINDOW, secret, clock.instant())
                        .map(ticket -> signIns.startLaunchSignIn(
                                db, ticket.accountId(), Long.parseLong(ticket.content()), address))
                        .orElseThrow(
                                () -> Refusal.forbidden(
                                        "This button works once, for ten minutes. Go back to the LMS and open the link again.")));
    }
}
