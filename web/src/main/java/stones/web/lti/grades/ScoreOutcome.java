package stones.web.lti.grades;

import java.time.Instant;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stones.web.common.remote.RemoteException;
import stones.web.common.remote.Retries;

/**
 * What came of looking at one grade.
 *
 * @param dueAt when to look again, or null to wait for a change
 */
public record ScoreOutcome(ScoreState state, @Nullable Instant dueAt, int tries, String problem) {
    static ScoreOutcome of(ScoreState state, @Nullable Instant dueAt) {
        return new ScoreOutcome(state, dueAt, 0, "");
    }

    static ScoreOutcome refused(String problem) {
        return new ScoreOutcome(ScoreState.REFUSED, null, 0, problem);
    }

    static ScoreOutcome tryAgain(String problem, int earlierTries, Instant now) {
        return Retries.next(earlierTries, now)
                .map(next -> new ScoreOutcome(ScoreState.WAITING, next, earlierTries + 1, problem))
                .orElseGet(() -> refused(Retries.GIVEN_UP + problem));
    }

    static ScoreOutcome after(RemoteException failure, int earlierTries, Instant now) {
        int status = failure.status();
        boolean staleTimestamp = status == 409
                || (status == 400
                        && failure.getMessage().toLowerCase(Locale.ROOT).contains("timestamp"));
        return staleTimestamp || status >= 500 || concernsThePlatform(failure)
                ? tryAgain(failure.getMessage(), earlierTries, now)
                : refused((status == 404 ? "If the column was deleted, send again to replace it. " : "")
                        + failure.getMessage());
    }

    /** An outage or throttling, for which Canvas also uses 403. Moodle answers 500 for one locked grade, so that does not count. */
    static boolean concernsThePlatform(RemoteException failure) {
        return Set.of(RemoteException.NO_REPLY, 401, 403, 408, 429, 502, 503, 504)
                .contains(failure.status());
    }
}
