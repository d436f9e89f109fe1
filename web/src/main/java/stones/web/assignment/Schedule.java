package stones.web.assignment;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import stones.web.grading.AssignmentRules;
import stones.web.grading.AssignmentSettings;

/** An assignment's three times. */
record Schedule(
        Instant opensAt, @Nullable Instant dueAt, @Nullable Instant closesAt) {
    /** The times of a copy. They move along with a new deadline, and a deadline that has passed is not copied. */
    static Schedule ofCopy(AssignmentRules source, Optional<TimeInput> newDue, Instant now) {
        AssignmentSettings old = source.settings();
        Instant due = newDue.map(TimeInput::time).orElse(null);
        if (due != null && old.dueAt() != null) {
            // The gaps are measured on the wall clock, so that a clock change in either term does not shift them.
            LocalDateTime oldDue = LocalDateTime.ofInstant(old.dueAt(), source.zone());
            ZoneId zone = newDue.orElseThrow().zone();
            UnaryOperator<Instant> move = time -> LocalDateTime.ofInstant(due, zone)
                    .plus(Duration.between(oldDue, LocalDateTime.ofInstant(time, source.zone())))
                    .atZone(zone)
                    .withLaterOffsetAtOverlap()
                    .toInstant();
            return new Schedule(
                    move.apply(old.opensAt()), due, old.closesAt() == null ? null : move.apply(old.closesAt()));
        }
        boolean keepsDeadline =
                newDue.isEmpty() && !source.withRelease(null).commonWindow().hasClosed(now);
        Instant opens = due != null && due.isBefore(old.opensAt()) ? due : old.opensAt();
        return keepsDeadline ? new Schedule(opens, old.dueAt(), old.closesAt()) : new Schedule(opens, due, null);
    }
}
