package stones.grader.program;

import java.time.Duration;
import java.util.List;
import stones.testcases.Case;

/**
 * Hidden grids that a program passes or fails together.
 *
 * @param seconds of CPU time for all its grids, the program's start included
 */
public record Group(String name, double seconds, List<Case> cases) {
    Duration limit() {
        return Duration.ofMillis(Math.round(1000 * seconds));
    }
}
