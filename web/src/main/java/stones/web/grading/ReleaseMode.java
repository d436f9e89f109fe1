package stones.web.grading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Whether results come out by themselves when the last window closes, or only by an instructor's hand. */
public enum ReleaseMode {
    AUTO,
    MANUAL;

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
