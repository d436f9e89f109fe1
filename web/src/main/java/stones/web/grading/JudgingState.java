package stones.web.grading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far a program has come. */
public enum JudgingState {
    WAITING,
    RUNNING,
    JUDGED,
    /** Faults of ours have kept it from being judged, and it waits for staff. */
    FAILED;

    public boolean isInQueue() {
        return this == WAITING || this == RUNNING;
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
