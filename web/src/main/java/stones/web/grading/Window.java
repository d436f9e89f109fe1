package stones.web.grading;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When one student may submit, and how often.
 *
 * @param closesAt the closing time, or the end of their own clock if that comes first
 * @param attempts per case; 0 means no limit
 * @param timeLimit null if the assignment is not timed
 * @param hiddenBy why it does not open for this student, whatever the time, or else null
 */
public record Window(
        Instant opensAt,
        @Nullable Instant dueAt,
        @Nullable Instant closesAt,
        int attempts,
        @JsonIgnore @Nullable TimeLimit timeLimit,
        @JsonIgnore @Nullable Obstacle hiddenBy) {
    public boolean needsStart() {
        return timeLimit != null && timeLimit.startedAt() == null;
    }

    public Optional<Instant> start() {
        return Optional.ofNullable(timeLimit).map(TimeLimit::startedAt);
    }

    /** Why no answer would be taken at this time, whatever its case. */
    public Optional<Obstacle> obstacle(Instant now) {
        if (!hasOpened(now)) {
            return Optional.of(hiddenBy == null || now.isBefore(opensAt) ? Obstacle.NOT_OPEN : hiddenBy);
        }
        if (hasClosed(now)) {
            return Optional.of(start().isPresent() ? Obstacle.TIME_UP : Obstacle.CLOSED);
        }
        return needsStart() ? Optional.of(Obstacle.NOT_STARTED) : Optional.empty();
    }

    public boolean hasOpened(Instant now) {
        return hiddenBy == null && !now.isBefore(opensAt);
    }

    public boolean hasClosed(Instant now) {
        return closesAt != null && now.isAfter(closesAt);
    }

    /** Whether it was open, and its deadline or its closing has passed. */
    public boolean isOverdue(Instant now) {
        return hasOpened(now) && (hasClosed(now) || (dueAt != null && now.isAfter(dueAt)));
    }

    public boolean isOpen(Instant now) {
        return hasOpened(now) && !hasClosed(now);
    }

    public boolean allowsMoreAttemptsThan(Window other) {
        return other.attempts != 0 && (attempts == 0 || attempts > other.attempts);
    }

    /** Whether this opens later, is due or closes earlier, or gives fewer attempts or minutes. */
    public boolean isNarrowerThan(Window other) {
        return opensAt.isAfter(other.opensAt)
                || isEarlier(dueAt, other.dueAt)
                || isEarlier(closesAt, other.closesAt)
                || other.allowsMoreAttemptsThan(this)
                || (timeLimit != null
                        && (other.timeLimit == null || timeLimit.length().compareTo(other.timeLimit.length()) < 0));
    }

    /** A null time is one that never comes. */
    private static boolean isEarlier(@Nullable Instant time, @Nullable Instant other) {
        return time != null && (other == null || time.isBefore(other));
    }

    public long daysLate(Instant time, ZoneId zone) {
        return new LateDays(dueAt, zone).at(time);
    }

    /** The last moment at which an answer is no more days late than it is now. Empty if the window closes by then. */
    Optional<Instant> endOfLateDay(Instant now, ZoneId zone) {
        return Optional.ofNullable(dueAt)
                .map(due -> due.atZone(zone).plusDays(daysLate(now, zone)).toInstant())
                .filter(end -> isEarlier(end, closesAt));
    }
}
