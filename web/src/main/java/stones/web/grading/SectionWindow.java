package stones.web.grading;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The times that one section has in place of the assignment's. Without a closing time, it closes when it is due. */
public record SectionWindow(
        String section,
        Instant opensAt,
        Instant dueAt,
        @Nullable Instant closesAt) {
    public Instant closing() {
        return closesAt != null ? closesAt : dueAt;
    }
}
