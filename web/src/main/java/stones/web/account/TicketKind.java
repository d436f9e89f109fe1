package stones.web.account;

import java.time.Duration;

/** The short-lived secrets that carry one step of a flow to the next, and how long each lasts. */
public enum TicketKind {
    /** Lets an LMS register itself. */
    INVITATION(Duration.ofDays(7)),
    /** Holds an instructor's launch while they choose a course or an assignment. */
    PENDING_LAUNCH(Duration.ofHours(2)),
    /** Carries a sign-in from a frame to a new window. */
    NEW_WINDOW(Duration.ofMinutes(10)),
    /** Stands for an account while its owner signs in to their other one. */
    ACCOUNT_TO_LINK(Duration.ofMinutes(15)),
    /** The nonce of a token that has been used. It outlasts any token that would be taken. */
    USED_NONCE(Duration.ofDays(1));

    final Duration lifetime;

    TicketKind(Duration lifetime) {
        this.lifetime = lifetime;
    }
}
