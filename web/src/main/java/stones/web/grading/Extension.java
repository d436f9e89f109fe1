package stones.web.grading;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** More time or attempts for one student. It can only add: where the assignment's own time is later, that one holds. */
public record Extension(@Nullable Instant dueAt, @Nullable Instant closesAt, int extraAttempts) {
    public static final Extension NONE = new Extension(null, null, 0);
}
