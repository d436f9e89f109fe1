package stones.reference.wrong;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import stones.reference.Cell;
import stones.reference.Grid;

/** The cheapest pairing if stones could also move diagonally, by the Hungarian method: O(k^3). */
final class DiagonalPairing {
    private static final int NONE = -1;

    private final List<Cell> spare;
    private final List<Cell> empty;
    private final long[] stonePrice;
    private final long[] cellPrice;
    private final int[] stoneOn;

    private DiagonalPairing(Grid grid) {
        spare = grid.spareStones();
        empty = grid.emptyCells();
        stonePrice = new long[spare.size()];
        cellPrice = new long[empty.size()];
        stoneOn = new int[empty.size()];
        Arrays.fill(stoneOn, NONE);
    }

    static long moves(Grid grid) {
        DiagonalPairing pairing = new DiagonalPairing(grid);
        IntStream.range(0, pairing.spare.size()).forEach(pairing::place);
        return IntStream.range(0, pairing.empty.size())
                .mapToLong(cell -> pairing.distance(pairing.stoneOn[cell], cell))
                .sum();
    }

    /** Adds a stone along the cheapest chain of displacements. */
    private void place(int newStone) {
        long[] cost = new long[empty.size()];
        Arrays.fill(cost, Long.MAX_VALUE);
        int[] previous = new int[empty.size()];
        BitSet done = new BitSet();
        int cell = NONE;
        for (int stone = newStone; stone != NONE; stone = stoneOn[cell]) {
            long costSoFar = cell == NONE ? 0 : cost[cell];
            int cheapest = done.nextClearBit(0);
            for (int next = cheapest; next < cost.length; next = done.nextClearBit(next + 1)) {
                long through = costSoFar + distance(stone, next) - stonePrice[stone] - cellPrice[next];
                if (through < cost[next]) {
                    cost[next] = through;
                    previous[next] = cell;
                }
                cheapest = cost[next] < cost[cheapest] ? next : cheapest;
            }
            cell = cheapest;
            done.set(cell);
        }
        stonePrice[newStone] += cost[cell];
        done.clear(cell);
        for (int passed : done.stream().toArray()) {
            stonePrice[stoneOn[passed]] += cost[cell] - cost[passed];
            cellPrice[passed] -= cost[cell] - cost[passed];
        }
        for (; cell != NONE; cell = previous[cell]) {
            stoneOn[cell] = previous[cell] == NONE ? newStone : stoneOn[previous[cell]];
        }
    }

    private int distance(int stone, int cell) {
        Cell from = spare.get(stone);
        Cell to = empty.get(cell);
        return Math.max(Math.abs(from.row() - to.row()), Math.abs(from.column() - to.column()));
    }
}
