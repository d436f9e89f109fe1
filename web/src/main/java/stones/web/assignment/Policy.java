package stones.web.assignment;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.testcases.Words;
import stones.web.http.Fields;
import stones.web.http.Refusal;

/**
 * An assignment's settings, under the names that the API uses.
 *
 * @param closesAt null to close when it is due
 * @param attempts for each case; 0 is no limit
 */
public record Policy(
        String title,
        String instructions,
        Expect expect,
        double points,
        Instant opensAt,
        @Nullable Instant dueAt,
        @Nullable Instant closesAt,
        double latePenaltyPerDay,
        int attempts,
        double partialCredit,
        FeedbackLevel feedback) {

    public static final List<String> FIELDS = List.of(
            "title",
            "instructions",
            "expect",
            "points",
            "opensAt",
            "dueAt",
            "closesAt",
            "latePenaltyPerDay",
            "attempts",
            "partialCredit",
            "feedback");

    private static final int MAX_INSTRUCTIONS = 50_000;

    /** The defaults, for what the fields expect. A deadline in the past also sets the opening. */
    static Policy of(Fields fields, ZoneId zone, Instant now) {
        Expect expect = fields.choice("expect", Expect.class)
                .orElseThrow(() -> Refusal.invalid("expect is missing: count, sequence or either."));
        Instant opens = Stream.of(
                        now,
                        Times.read(fields, "dueAt", null, zone, true),
                        Times.read(fields, "closesAt", null, zone, true))
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(now);
        return new Policy(
                        fields.required("title", 200),
                        "",
                        expect,
                        100,
                        opens,
                        null,
                        null,
                        0,
                        expect == Expect.SEQUENCE ? 0 : 3,
                        0,
                        FeedbackLevel.VERDICT)
                .with(fields, zone);
    }

    /** Changes what the fields name, and keeps the rest. */
    public Policy with(Fields fields, ZoneId zone) {
        Policy changed = new Policy(
                fields.has("title") ? fields.required("title", 200) : title,
                fields.has("instructions") ? fields.text("instructions").replace("\r\n", "\n") : instructions,
                fields.choice("expect", Expect.class).orElse(expect),
                decimal(fields, "points", 1_000_000, points),
                requireNonNullElse(Times.read(fields, "opensAt", opensAt, zone, false), opensAt),
                Times.read(fields, "dueAt", dueAt, zone, true),
                Times.read(fields, "closesAt", closesAt, zone, true),
                decimal(fields, "latePenaltyPerDay", 1, latePenaltyPerDay),
                fields.integer("attempts", 0, 1_000_000, attempts),
                decimal(fields, "partialCredit", 1, partialCredit),
                fields.choice("feedback", FeedbackLevel.class).orElse(feedback));
        changed.validate();
        return changed;
    }

    /** For a copy. One that kept a closing time in the past would show its solutions to the new class at once. */
    Policy withoutPastDeadline(Instant now) {
        Instant closing = closing();
        return closing == null || closing.isAfter(now)
                ? this
                : new Policy(
                        title,
                        instructions,
                        expect,
                        points,
                        opensAt,
                        null,
                        null,
                        latePenaltyPerDay,
                        attempts,
                        partialCredit,
                        feedback);
    }

    private static double decimal(Fields fields, String name, int most, double old) {
        return fields.number(name, 0, most, 18).map(BigDecimal::doubleValue).orElse(old);
    }

    private void validate() {
        if (instructions.length() > MAX_INSTRUCTIONS) {
            throw Refusal.invalid(
                    "The instructions are longer than " + Words.count(MAX_INSTRUCTIONS, "character") + ".");
        }
        if ((dueAt != null && dueAt.isBefore(opensAt)) || (closesAt != null && closesAt.isBefore(opensAt))) {
            throw Refusal.invalid("The assignment would be due, or close, before it opens.");
        }
        if (dueAt != null && closesAt != null && closesAt.isBefore(dueAt)) {
            throw Refusal.invalid("The assignment would close before it is due.");
        }
    }

    /** Null if only a release closes it. */
    public @Nullable Instant closing() {
        return closesAt != null ? closesAt : dueAt;
    }

    /** The settings that differ from an older policy's, in words. */
    public List<String> changesFrom(Policy old, ZoneId zone) {
        Map<String, String> before = old.described(zone);
        List<String> changes = new ArrayList<>();
        described(zone).forEach((setting, value) -> {
            if (!value.equals(before.get(setting))) {
                changes.add(setting + " from " + before.get(setting) + " to " + value);
            }
        });
        if (!instructions.equals(old.instructions)) {
            changes.add("the instructions");
        }
        return changes;
    }

    private Map<String, String> described(ZoneId zone) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("the title", title);
        settings.put("the kind of answer", expect.id());
        settings.put("the points", Points.text(points));
        settings.put("the opening", Times.shown(opensAt, zone));
        settings.put("the deadline", Times.shown(dueAt, zone));
        settings.put("the closing", Times.shown(closing(), zone));
        settings.put("the daily penalty", Points.percent(latePenaltyPerDay));
        settings.put("the attempts", attempts == 0 ? "unlimited" : String.valueOf(attempts));
        settings.put("the partial credit", Points.percent(partialCredit));
        settings.put("the feedback", feedback.id());
        return settings;
    }
}
