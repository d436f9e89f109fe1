package stones.web.grading;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All that can make one student's window differ from the assignment's.
 *
 * @param timeFactor by which a timed assignment's minutes are multiplied
 * @param startedAt when they pressed Start
 */
public record StudentTerms(
        Extension extension,
        String section,
        double timeFactor,
        @Nullable Instant startedAt) {
    public static final StudentTerms NONE = new StudentTerms(Extension.NONE, "", 1, null);

    public StudentTerms withExtension(Extension changed) {
        return new StudentTerms(changed, section, timeFactor, startedAt);
    }

    public StudentTerms withPlace(String newSection, double newFactor) {
        return new StudentTerms(extension, newSection, newFactor, startedAt);
    }

    public StudentTerms withStart(@Nullable Instant time) {
        return new StudentTerms(extension, section, timeFactor, time);
    }
}
