package stones.web.assignment;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stones.testcases.Words;
import stones.web.http.Fields;
import stones.web.http.Refusal;

/** Times as people type and read them in a course's zone. */
public final class Times {
    private static final DateTimeFormatter TYPED = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm", Locale.ROOT);
    private static final DateTimeFormatter SHOWN =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm z", Locale.ENGLISH);
    private static final Pattern FORM = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d)(:\\d\\d(?:\\.\\d{1,9})?)?(Z|[+-]\\d\\d(?::?\\d\\d)?)?");

    private Times() {}

    /** As a form's field holds it. */
    public static String typed(@Nullable Instant time, ZoneId zone) {
        return time == null ? "" : TYPED.format(time.atZone(zone));
    }

    public static String shown(@Nullable Instant time, ZoneId zone) {
        return time == null ? "none" : SHOWN.format(time.atZone(zone));
    }

    /** A deadline without seconds includes its whole minute. An absent field keeps the old time, and a blank one clears it. */
    static @Nullable Instant read(Fields fields, String name, @Nullable Instant old, ZoneId zone, boolean deadline) {
        String text = fields.text(name);
        // A form sends back the minute that it was shown, which must not shift a time that has seconds.
        if (!fields.has(name) || text.equals(typed(old, zone))) {
            return old;
        }
        if (text.isEmpty()) {
            return null;
        }
        Matcher parts = FORM.matcher(text);
        try {
            if (parts.matches()) {
                String seconds = requireNonNullElse(parts.group(3), deadline ? ":59.999" : ":00");
                ZonedDateTime time = LocalDateTime.parse(parts.group(1) + "T" + parts.group(2) + seconds)
                        .atZone(parts.group(4) == null ? zone : ZoneOffset.of(parts.group(4)));
                // An hour that the clock change repeats is read in the student's favour.
                return (deadline ? time.withLaterOffsetAtOverlap() : time)
                        .toInstant()
                        .truncatedTo(ChronoUnit.MILLIS);
            }
        } catch (DateTimeException e) {
            throw Refusal.invalid(name + " is " + Words.quote(text) + ", and there is no such time.");
        }
        throw Refusal.invalid(name + " must be a time like 2026-10-31T23:59-04:00, not " + Words.quote(text) + ".");
    }
}
