package stones.grader.program;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import stones.testcases.Case;

/** The methods that groups tell apart. Each is much faster than the one before on grids with many empty cells. */
public enum Method {
    SEARCH("a search over positions or pairings", 9),
    BITMASK("dynamic programming with a bitmask", 20),
    FLOW("minimum-cost flow, or the Hungarian method", Integer.MAX_VALUE);

    public final String title;
    private final int maxEmptyCells;

    Method(String title, int maxEmptyCells) {
        this.title = title;
        this.maxEmptyCells = maxEmptyCells;
    }

    /** The slowest that is fast enough for all these grids. */
    public static Method neededFor(List<Case> cases) {
        int most =
                cases.stream().mapToInt(each -> each.grid().emptyCount()).max().orElse(0);
        return Stream.of(values())
                .filter(method -> most <= method.maxEmptyCells)
                .findFirst()
                .orElseThrow();
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
