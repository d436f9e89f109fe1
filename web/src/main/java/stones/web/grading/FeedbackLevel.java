package stones.web.grading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Optional;
import stones.grader.FeedbackPolicy;

/** What a student learns until results are released. */
public enum FeedbackLevel {
    FULL,
    VERDICT,
    RECEIPT;

    /** The most that a verdict tells before the case is finished. Empty where it is withheld. */
    public Optional<FeedbackPolicy> policy() {
        return this == RECEIPT
                ? Optional.empty()
                : Optional.of(this == FULL ? FeedbackPolicy.COACHING : FeedbackPolicy.VERDICT_ONLY);
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
