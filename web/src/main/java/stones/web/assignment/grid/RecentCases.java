package stones.web.assignment.grid;

import java.util.Map;
import java.util.function.Supplier;
import stones.web.assignment.Assignment;
import stones.web.common.LruMaps;

/**
 * The small shared grids that were last asked for, since a whole class answers the same few. A correction of a case
 * gives its assignment a new stamp, so a kept case is never older than the assignment that asks for it.
 */
final class RecentCases {
    /** So many grids of that size take 4 MB. */
    private static final int MAX_KEPT = 1000;

    private static final int MAX_CELLS = 1000;

    private record Key(long assignment, long stamp, String caseName) {}

    private final Map<Key, CaseWithGrid> kept = LruMaps.ofAtMost(MAX_KEPT);

    CaseWithGrid get(Assignment assignment, String caseName, Supplier<CaseWithGrid> load) {
        Key key = new Key(assignment.id(), assignment.stamp(), caseName);
        CaseWithGrid found = kept.get(key);
        if (found == null) {
            found = load.get();
            if (assignment.personalGrids() == null && found.revision().grid().cells() <= MAX_CELLS) {
                kept.put(key, found);
            }
        }
        return found;
    }
}
