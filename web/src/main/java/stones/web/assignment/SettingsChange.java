package stones.web.assignment;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import stones.grader.answer.Expect;
import stones.web.common.Refusal;
import stones.web.grading.AssignmentRules;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.FeedbackLevel;

/** The settings that a request names. Those that it leaves out are empty. */
public record SettingsChange(
        Optional<String> title,
        Optional<String> instructions,
        Optional<Expect> expect,
        Optional<Double> points,
        Optional<TimeInput> opensAt,
        Optional<TimeInput> dueAt,
        Optional<TimeInput> closesAt,
        Optional<Double> latePenaltyPerDay,
        Optional<Integer> attempts,
        Optional<Double> partialCredit,
        Optional<FeedbackLevel> feedback) {
    /** Fills in the defaults for a new assignment. It opens now, or at its deadline if that has passed. */
    AssignmentSettings withDefaults(Instant now) {
        Expect kind = expect.orElseThrow(() -> Refusal.invalid("expect is missing: count, sequence or either."));
        String name = title.orElseThrow(() -> Refusal.invalid("The title is missing."));
        Instant opens = Stream.of(now, TimeInput.apply(dueAt, null), TimeInput.apply(closesAt, null))
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(now);
        int tries = kind == Expect.SEQUENCE ? 0 : 3;
        return applyTo(
                new AssignmentSettings(name, "", kind, 100, opens, null, null, 0, tries, 0, FeedbackLevel.VERDICT));
    }

    /** A copy drops a deadline that has passed, or it would show its solutions to the new class at once. */
    AssignmentSettings applyToCopyOf(AssignmentRules source, Instant now) {
        return applyTo(
                source.settings(), !source.withRelease(null).commonWindow().hasClosed(now));
    }

    AssignmentSettings applyTo(AssignmentSettings old) {
        return applyTo(old, true);
    }

    private AssignmentSettings applyTo(AssignmentSettings old, boolean keepDeadline) {
        Instant opens = requireNonNullElse(TimeInput.apply(opensAt, old.opensAt()), old.opensAt());
        Instant due = TimeInput.apply(dueAt, keepDeadline ? old.dueAt() : null);
        Instant closes = TimeInput.apply(closesAt, keepDeadline ? old.closesAt() : null);
        if ((due != null && due.isBefore(opens)) || (closes != null && closes.isBefore(opens))) {
            throw Refusal.invalid("The assignment would be due, or close, before it opens.");
        }
        if (due != null && closes != null && closes.isBefore(due)) {
            throw Refusal.invalid("The assignment would close before it is due.");
        }
        return new AssignmentSettings(
                title.orElse(old.title()),
                instructions.orElse(old.instructions()),
                expect.orElse(old.expect()),
                points.orElse(old.points()),
                opens,
                due,
                closes,
                latePenaltyPerDay.orElse(old.latePenaltyPerDay()),
                attempts.orElse(old.attempts()),
                partialCredit.orElse(old.partialCredit()),
                feedback.orElse(old.feedback()));
    }
}
