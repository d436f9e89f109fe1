package stones.web.common.remote;

import java.time.Instant;
import java.util.Optional;

/** When to try again what another server did not take. With these waits it is tried for two days. */
public final class Retries {
    private static final int MAX_TRIES = 100;
    private static final long LONGEST_WAIT_SECONDS = 30 * 60;

    /** What goes before the last problem, once there is no next try. */
    public static final String GIVEN_UP = "It was tried " + MAX_TRIES + " times. ";

    private Retries() {}

    /** The first wait is two seconds, because Moodle takes one change of a grade in each whole second. */
    public static Optional<Instant> next(int earlierTries, Instant now) {
        return earlierTries + 1 >= MAX_TRIES
                ? Optional.empty()
                : Optional.of(now.plusSeconds(Math.min(LONGEST_WAIT_SECONDS, 2L << Math.min(earlierTries, 20))));
    }
}
