package stones.web.grading;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says whose window is open, and whether results are out.
 *
 * @param zone the course's, in which late days are counted
 * @param releasedAt when results were released by hand, or were found to be out when the assignment was changed
 */
public record AssignmentRules(
        AssignmentSettings settings, ZoneId zone, @Nullable Instant releasedAt) {
    public Window window(Extension extension) {
        Instant due = settings.dueAt() == null ? null : later(settings.dueAt(), extension.dueAt());
        // Without a closing time, the release closes the assignment, from that very moment.
        Instant closing =
                settings.closing() != null || releasedAt == null ? settings.closing() : releasedAt.minusMillis(1);
        Instant closes = closing == null ? null : later(later(closing, extension.closesAt()), extension.dueAt());
        int attempts = settings.attempts() == 0 ? 0 : settings.attempts() + extension.extraAttempts();
        return new Window(settings.opensAt(), due, closes, attempts);
    }

    /** The window of every student who has no extension. */
    public Window commonWindow() {
        return window(Extension.NONE);
    }

    /** The closing of the last window, after which results come out by themselves. Empty if only an instructor releases them. */
    public Optional<Instant> automaticRelease(Collection<Extension> extensions) {
        if (settings.release() == ReleaseMode.MANUAL || settings.closing() == null) {
            return Optional.empty();
        }
        return Stream.concat(Stream.of(Extension.NONE), extensions.stream())
                .map(each -> requireNonNull(window(each).closesAt()))
                .max(Comparator.naturalOrder());
    }

    /**
     * Whether results are out. Each student also waits until their own window has closed.
     *
     * @param extensions all of the assignment's. A dropped student's counts too, so no change to a roster releases anything.
     */
    public boolean isReleased(Collection<Extension> extensions, Instant now) {
        return releasedAt != null
                || automaticRelease(extensions).filter(now::isAfter).isPresent();
    }

    public AssignmentRules withRelease(@Nullable Instant time) {
        return new AssignmentRules(settings, zone, time);
    }

    /** Moving the closing time into the future, or removing it, takes a release back. */
    public AssignmentRules withSettings(AssignmentSettings changed, Instant now) {
        AssignmentRules unreleased = new AssignmentRules(changed, zone, null);
        boolean reopens = !Objects.equals(changed.closing(), settings.closing())
                && !unreleased.commonWindow().hasClosed(now);
        return reopens ? unreleased : unreleased.withRelease(releasedAt);
    }

    private static Instant later(Instant time, @Nullable Instant other) {
        return other != null && other.isAfter(time) ? other : time;
    }
}
