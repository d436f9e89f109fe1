package stones.reference.textbook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.GridTooLargeException;
import stones.reference.Pairing;
import stones.reference.Solver;

/** Tries every way to pair the k spare stones with the k empty cells: O(k!). */
public final class PermutationSolver implements Solver {
    private static final int MAX_EMPTY_CELLS = 10;

    @Override
    public long optimum(Grid grid) {
        return search(grid, order -> {});
    }

    /** Returns the pairings in the order in which the search tries them. */
    public static List<Pairing> trace(Grid grid) {
        List<Pairing> tried = new ArrayList<>();
        search(grid, order -> tried.add(Pairing.of(order, grid.emptyCells())));
        return tried;
    }

    private static long search(Grid grid, Consumer<List<Cell>> onOrder) {
        GridTooLargeException.check("Permutation search", grid.emptyCount(), MAX_EMPTY_CELLS, "empty cells");
        return cheapest(new ArrayList<>(grid.spareStones()), grid.emptyCells(), 0, onOrder);
    }

    private static long cheapest(List<Cell> spare, List<Cell> empty, int filled, Consumer<List<Cell>> onOrder) {
        if (filled == empty.size()) {
            onOrder.accept(spare);
            return 0;
        }
        long best = Long.MAX_VALUE;
        for (int stone = filled; stone < spare.size(); stone++) {
            Collections.swap(spare, filled, stone);
            best = Math.min(
                    best,
                    spare.get(filled).distanceTo(empty.get(filled)) + cheapest(spare, empty, filled + 1, onOrder));
            Collections.swap(spare, filled, stone);
        }
        return best;
    }
}
