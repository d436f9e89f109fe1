package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;

/** A stored submission, with as much of its verdict as its reader may see. */
public record Receipt(
        long id,
        Instant receivedAt,
        @JsonUnwrapped @Nullable Feedback feedback) {}
