package stones.reference.textbook;

import java.util.List;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.GridTooLargeException;
import stones.reference.Solver;

/** The assignment problem as a dynamic program over the sets of the k spare stones: O(k 2^k). */
public final class BitmaskSolver implements Solver {
    private static final int MAX_EMPTY_CELLS = 22;

    @Override
    public long optimum(Grid grid) {
        int[] cheapest = table(grid);
        return cheapest[cheapest.length - 1];
    }

    /** Returns the whole table, which is filled in the order of its indexes. Bit i stands for the i-th of the grid's spare stones. */
    public static int[] table(Grid grid) {
        GridTooLargeException.check("The bitmask program", grid.emptyCount(), MAX_EMPTY_CELLS, "empty cells");
        List<Cell> spare = grid.spareStones();
        List<Cell> empty = grid.emptyCells();
        // cheapest[used] is the cost of filling the first bitCount(used) empty cells with the stones in the set used.
        // It is at most 22 million, so it fits in an int.
        int[] cheapest = new int[1 << spare.size()];
        for (int used = 1; used < cheapest.length; used++) {
            Cell last = empty.get(Integer.bitCount(used) - 1);
            cheapest[used] = Integer.MAX_VALUE;
            for (int rest = used; rest != 0; rest &= rest - 1) {
                int stone = Integer.numberOfTrailingZeros(rest);
                int cost = cheapest[used ^ (1 << stone)] + spare.get(stone).distanceTo(last);
                cheapest[used] = Math.min(cheapest[used], cost);
            }
        }
        return cheapest;
    }
}
