package stones.grader.cli;

import java.time.Duration;
import stones.testcases.BadInputException;

/** Reads the value of {@code --time-limit}. */
final class TimeLimit {
    private TimeLimit() {}

    static Duration of(double seconds) {
        if (!Double.isFinite(seconds) || seconds <= 0) {
            throw new BadInputException("The time limit must be a number of seconds above 0.");
        }
        return Duration.ofMillis((long) Math.ceil(Math.min(seconds, 1e6) * 1000));
    }
}
