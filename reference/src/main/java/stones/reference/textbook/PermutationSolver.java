package stones.reference.textbook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.GridTooLargeException;
import stones.reference.Solver;

/** Tries every way to pair the k spare stones with the k empty cells: O(k!). */
public final class PermutationSolver implements Solver {
    private static final int MAX_EMPTY_CELLS = 10;

    @Override
    public long optimum(Grid grid) {
        GridTooLargeException.check("Permutation search", grid.emptyCount(), MAX_EMPTY_CELLS, "empty cells");
        return cheapest(new ArrayList<>(grid.spareStones()), grid.emptyCells(), 0);
    }

    private static long cheapest(List<Cell> spare, List<Cell> empty, int filled) {
        if (filled == empty.size()) {
            return 0;
        }
        long best = Long.MAX_VALUE;
        for (int stone = filled; stone < spare.size(); stone++) {
            Collections.swap(spare, filled, stone);
            best = Math.min(best, spare.get(filled).distanceTo(empty.get(filled)) + cheapest(spare, empty, filled + 1));
            Collections.swap(spare, filled, stone);
        }
        return best;
    }
}
