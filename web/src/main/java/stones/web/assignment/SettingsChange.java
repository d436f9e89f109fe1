package stones.web.assignment;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.testcases.Json;
import stones.web.common.Refusal;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.FeedbackLevel;
import stones.web.grading.ReleaseMode;

/** The settings that a request names. Those that it leaves out stay as they are. */
public record SettingsChange(List<Edit> edits) {
    static final SettingsChange NONE = new SettingsChange(List.of());

    /**
     * One setting's new value.
     *
     * @param name that of its component in {@link AssignmentSettings}
     * @param value a time is a {@link TimeInput}
     * @param words what the audit log calls the setting
     * @param shown how the log words its value, or empty for one that is too long
     */
    record Edit(String name, @Nullable Object value, String words, Function<AssignmentSettings, String> shown) {}

    Optional<TimeInput> time(String name) {
        return value(name).map(TimeInput.class::cast);
    }

    private Optional<Object> value(String name) {
        return edits.stream().filter(edit -> edit.name.equals(name)).findFirst().map(Edit::value);
    }

    /** Fills in the defaults for a new assignment. It opens now, or at its deadline if that has passed. */
    AssignmentSettings withDefaults(Instant now, boolean takesPrograms) {
        Expect kind = (Expect) value("expect")
                .or(() -> Optional.of(Expect.EITHER).filter(any -> takesPrograms))
                .orElseThrow(() -> Refusal.invalid("expect is missing: count, sequence or either."));
        String title = (String) value("title").orElseThrow(() -> Refusal.invalid("The title is missing."));
        Instant opens = Stream.of(now, TimeInput.apply(time("dueAt"), null), TimeInput.apply(time("closesAt"), null))
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(now);
        return applyToNew(
                AssignmentSettings.usual(title, kind, opens, takesPrograms),
                new Schedule(opens, null, null, null),
                now);
    }

    /** A closing time that has passed is mostly a slip in the year, so the results of such an assignment wait for an instructor. */
    AssignmentSettings applyToNew(AssignmentSettings model, Schedule times, Instant now) {
        ObjectNode fields = Json.MAPPER.valueToTree(model);
        fields.putPOJO("opensAt", times.opensAt())
                .putPOJO("dueAt", times.dueAt())
                .putPOJO("closesAt", times.closesAt())
                .putPOJO("freezeAt", times.freezeAt());
        AssignmentSettings wanted = applyTo(read(fields));
        return wanted.hasClosed(now)
                ? read(Json.MAPPER.<ObjectNode>valueToTree(wanted).putPOJO("release", ReleaseMode.MANUAL))
                : wanted;
    }

    AssignmentSettings applyTo(AssignmentSettings old) {
        ObjectNode fields = Json.MAPPER.valueToTree(old);
        for (Edit edit : edits) {
            Object value = edit.value instanceof TimeInput typed
                    ? TimeInput.apply(
                            Optional.of(typed),
                            fields.hasNonNull(edit.name)
                                    ? Instant.parse(fields.get(edit.name).asText())
                                    : null)
                    : edit.value;
            // An assignment always has an opening, so a blank one changes nothing.
            if (value != null || !edit.name.equals("opensAt")) {
                fields.putPOJO(edit.name, value);
            }
        }
        AssignmentSettings changed = read(fields);
        Schedule.requireInOrder(changed.opensAt(), changed.dueAt(), changed.closesAt());
        if (changed.scoreboard() && changed.feedback() == FeedbackLevel.RECEIPT) {
            throw Refusal.invalid(
                    "A scoreboard would show the verdicts that the feedback \"receipt\" withholds. Choose one or the other.");
        }
        return changed;
    }

    /** For the audit log. */
    String describe(AssignmentSettings old, AssignmentSettings changed) {
        JsonNode before = Json.MAPPER.valueToTree(old);
        JsonNode after = Json.MAPPER.valueToTree(changed);
        return edits.stream()
                .filter(edit -> !before.path(edit.name).equals(after.path(edit.name)))
                .map(edit -> edit.shown.apply(old).equals(edit.shown.apply(changed))
                        ? edit.words
                        : edit.words + " from " + edit.shown.apply(old) + " to " + edit.shown.apply(changed))
                .collect(joining("; ", "Changed ", "."));
    }

    private static AssignmentSettings read(ObjectNode fields) {
        return Json.parse(Json.text(fields), AssignmentSettings.class);
    }
}
