package stones.reference.flow;

import static stones.reference.flow.Tiles.DIRECTIONS;
import static stones.reference.flow.Tiles.bitOf;
import static stones.reference.flow.Tiles.tileOf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Moves the large piles by push-relabel. A side with little flow to undo lets only a few stones through, so a pile of
 * thousands could take thousands of rounds. Here it leaves those few beyond each such side, and walks on to the next.
 */
final class Detours {
    /** Fewer stones are delivered sooner by the next rounds. */
    private static final int SMALLEST_PILE = 32;

    /** So many steps take about as long as the labels do. */
    private static final int STEPS_PER_TILE = 32;

    private static final int UNREACHED = Integer.MAX_VALUE;
    private static final int NO_DIRECTION = -1;

    private final TiledState state;
    private final Tiles tiles;

    /** At first, the steps that a stone needs from each cell to the nearest deficit. */
    private final int[] label;

    private int stepsLeft;

    private Detours(TiledState state) {
        this.state = state;
        tiles = state.tiles;
        label = new int[Long.SIZE * tiles.count];
        stepsLeft = STEPS_PER_TILE * tiles.count;
    }

    /** Takes as long as about twenty rounds, unless there is no large pile. */
    static void takeWithLargePiles(TiledState state) {
        int[] piles = cellsOf(state.surplus)
                .filter(cell -> state.excess(cell) >= SMALLEST_PILE)
                .toArray();
        if (piles.length > 0) {
            Detours detours = new Detours(state);
            detours.labelBreadthFirst();
            Arrays.stream(piles).forEach(detours::walk);
        }
    }

    private static IntStream cellsOf(long[] set) {
        return BitSet.valueOf(set).stream();
    }

    private void labelBreadthFirst() {
        Arrays.fill(label, UNREACHED);
        int[] queue = new int[label.length];
        int end = 0;
        for (int deficit : cellsOf(state.deficit).toArray()) {
            label[deficit] = 0;
            queue[end++] = deficit;
        }
        for (int next = 0; next < end; next++) {
            int cell = queue[next];
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int neighbour = tiles.neighbour(cell, direction);
                if ((state.entering(tileOf(cell), direction) & bitOf(cell)) != 0 && label[neighbour] == UNREACHED) {
                    label[neighbour] = label[cell] + 1;
                    queue[end++] = neighbour;
                }
            }
        }
    }

    /** Where a side splits the pile, this follows the larger part. The next rounds take care of the other. */
    private void walk(int start) {
        int cell = start;
        while (state.excess(cell) >= SMALLEST_PILE && stepsLeft-- > 0) {
            int direction = toLowestLabel(cell);
            if (direction == NO_DIRECTION) {
                return;
            }
            int neighbour = tiles.neighbour(cell, direction);
            label[cell] = label[neighbour] + 1;
            state.send(cell, direction);
            if (state.excess(neighbour) > state.excess(cell)) {
                cell = neighbour;
            }
        }
    }

    /** On a tie it undoes flow, since those are the sides that the pile has come to use. */
    private int toLowestLabel(int cell) {
        int best = NO_DIRECTION;
        // Less than a closed side's, so that one never ties.
        int lowest = UNREACHED - 1;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            boolean open = (state.open(tileOf(cell), direction) & bitOf(cell)) != 0;
            int next = open ? label[tiles.neighbour(cell, direction)] : UNREACHED;
            if (next < lowest || (next == lowest && state.inflow(cell, direction) > 0)) {
                best = direction;
                lowest = next;
            }
        }
        return best;
    }
}
