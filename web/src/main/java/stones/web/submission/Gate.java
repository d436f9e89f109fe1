package stones.web.submission;

import java.time.Instant;
import java.util.Optional;
import stones.grader.FeedbackPolicy;
import stones.grader.Outcome;
import stones.web.assignment.FeedbackLevel;
import stones.web.assignment.Window;
import stones.web.http.Refusal;

/**
 * What one student may do, and may learn, on one case. Every verdict and solution that reaches a student passes here.
 *
 * @param unveiled whether nothing is withheld: after release, and from staff
 * @param accepted whether they have an accepted answer to the grid in question
 */
record Gate(
        FeedbackLevel feedback,
        Window window,
        Instant now,
        boolean unveiled,
        boolean voided,
        long attemptsUsed,
        boolean accepted) {
    static final String NOT_OPEN = "This assignment is not open yet.";
    static final String CLOSED = "This assignment is closed.";

    /** Empty if there is no limit. It never depends on a verdict, so it cannot betray one. */
    Optional<Integer> attemptsLeft() {
        return window.attempts() == 0
                ? Optional.empty()
                : Optional.of((int) Math.max(0, window.attempts() - attemptsUsed));
    }

    /** Why an answer would not be taken now. */
    Optional<String> obstacle() {
        if (!window.isOpen(now)) {
            return Optional.of(window.hasOpened(now) ? CLOSED : NOT_OPEN);
        }
        if (voided) {
            return Optional.of("This case has been voided, and needs no answer.");
        }
        return attemptsLeft().filter(left -> left == 0).map(none -> "You have no attempts left for this case.");
    }

    void requireTaken(long answered, long current) {
        obstacle().ifPresent(why -> {
            throw Refusal.conflict(why);
        });
        if (answered != current) {
            throw Refusal.conflict(
                    "This answers revision " + answered + " of the grid, but the case is now at revision " + current
                            + ". No attempt was used. Please answer the present grid.");
        }
    }

    /** Empty where the student gets only a receipt. */
    Optional<FeedbackPolicy> policy() {
        if (unveiled) {
            return Optional.of(FeedbackPolicy.EVERYTHING);
        }
        boolean over = accepted || window.hasClosed(now) || attemptsLeft().equals(Optional.of(0));
        return switch (feedback) {
            case RECEIPT -> Optional.empty();
            case VERDICT -> Optional.of(FeedbackPolicy.VERDICT_ONLY);
            case FULL -> Optional.of(over ? FeedbackPolicy.EVERYTHING : FeedbackPolicy.COACHING);
        };
    }

    Gate after(Outcome verdict) {
        return new Gate(
                feedback, window, now, unveiled, voided, attemptsUsed + 1, accepted || verdict == Outcome.ACCEPTED);
    }
}
