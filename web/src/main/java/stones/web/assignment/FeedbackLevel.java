package stones.web.assignment;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a student learns until results are released. */
public enum FeedbackLevel {
    FULL,
    VERDICT,
    RECEIPT;

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
