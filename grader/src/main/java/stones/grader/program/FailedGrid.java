package stones.grader.program;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import stones.grader.function.CallResult;
import stones.grader.function.Failure;
import stones.reference.Grid;

/**
 * A grid on which a program failed, as it is stored and shown.
 *
 * @param approach the id of a known wrong approach that gives the same answer
 * @param returned the start of the function's answer, if it gave one
 * @param printed the end of what it printed on this grid
 */
public record FailedGrid(
        Grid grid,
        long optimum,
        GroupVerdict verdict,
        String message,
        @Nullable String approach,
        @Nullable String returned,
        String printed) {
    static final int MAX_CHARACTERS = 4000;

    static FailedGrid of(Failure failure, String printed) {
        boolean outOfMemory = failure.returned() == null && new CallResult.Crashed(failure.message()).isOutOfMemory();
        return new FailedGrid(
                failure.grid(),
                failure.optimum(),
                outOfMemory ? GroupVerdict.MEMORY_LIMIT : GroupVerdict.valueOf(failure.verdict()),
                shortened(failure.message()),
                failure.approach(),
                failure.returned() == null ? null : shortened(failure.returned()),
                shortened(printed));
    }

    /** A traceback has its cause at the start in some languages, and at the end in others. */
    static String shortened(String text) {
        return StringUtils.abbreviateMiddle(text, "\n[...]\n", MAX_CHARACTERS);
    }
}
