package stones.web.submission;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;

/**
 * A stored submission, with as much of its verdict as its reader may see.
 *
 * @param creditWithdrawn whether its grid was corrected, and answers to the old one earn nothing
 */
public record Receipt(
        long id,
        Instant receivedAt,
        @JsonInclude(NON_DEFAULT) long daysLate,
        @JsonInclude(NON_DEFAULT) boolean creditWithdrawn,
        @JsonUnwrapped @Nullable Feedback feedback) {}
