package stones.web.grading;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where an assignment's release stands at one moment. Each student also waits until their own window has closed.
 *
 * @param automatic after which results come out by themselves. Empty if only an instructor releases them.
 * @param waitsForQueue whether results would be out, were it not for programs that are still to be judged
 */
public record Release(Optional<Instant> automatic, boolean isOut, boolean waitsForQueue) {
    /** A program that came after the release, as under an extension, does not take it back. */
    public Release withQueue(Optional<Instant> oldestInQueue, @Nullable Instant releasedAt) {
        boolean waits = isOut
                && oldestInQueue
                        .filter(oldest -> releasedAt == null || !oldest.isAfter(releasedAt))
                        .isPresent();
        return new Release(automatic, isOut && !waits, waits);
    }
}
