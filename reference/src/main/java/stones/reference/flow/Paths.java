package stones.reference.flow;

import static stones.reference.flow.Tiles.DIRECTIONS;
import static stones.reference.flow.Tiles.DOWN;
import static stones.reference.flow.Tiles.LEFT;
import static stones.reference.flow.Tiles.RIGHT;
import static stones.reference.flow.Tiles.UP;
import static stones.reference.flow.Tiles.bitOf;
import static stones.reference.flow.Tiles.tileOf;

import java.util.Arrays;

/**
 * The paths to the deficits that one search has found, and the pushing of stones along them. Each step leads to a cell
 * that was found earlier, so no path has a cycle.
 */
final class Paths {
    private final TiledState state;

    /** By tile and direction, the cells whose path may go on that way. */
    private final long[] steps;

    /** The search's visits in their order: the tile, and the cells that were found in it. */
    private int[] visitedTile;

    private long[] visitedCells;
    private int visits;

    Paths(TiledState state) {
        this.state = state;
        steps = new long[DIRECTIONS * state.tiles.count];
        visitedTile = new int[state.tiles.count];
        visitedCells = new long[state.tiles.count];
    }

    void clear() {
        Arrays.fill(steps, 0);
        visits = 0;
    }

    void addSteps(int tile, long right, long left, long down, long up) {
        steps[DIRECTIONS * tile + RIGHT] |= right;
        steps[DIRECTIONS * tile + LEFT] |= left;
        steps[DIRECTIONS * tile + DOWN] |= down;
        steps[DIRECTIONS * tile + UP] |= up;
    }

    void addVisit(int tile, long found) {
        if (visits == visitedTile.length) {
            visitedTile = Arrays.copyOf(visitedTile, 2 * visits);
            visitedCells = Arrays.copyOf(visitedCells, 2 * visits);
        }
        visitedTile[visits] = tile;
        visitedCells[visits++] = found;
    }

    /** Moves each surplus as far as it can go. Those found last go first, so that those which meet go on as one. */
    void pushStones() {
        for (int visit = visits - 1; visit >= 0; visit--) {
            int tile = visitedTile[visit];
            long movable = visitedCells[visit];
            while ((movable & state.surplus[tile]) != 0) {
                int cell = Tiles.first(tile, movable & state.surplus[tile]);
                int ways = ways(cell);
                if (ways == 0) {
                    movable ^= bitOf(cell);
                } else {
                    state.send(cell, choose(cell, ways));
                }
            }
        }
    }

    /** The directions in which the cell's path goes on and the side is still open, as a bit for each. */
    private int ways(int cell) {
        return way(cell, RIGHT) | way(cell, LEFT) | way(cell, DOWN) | way(cell, UP);
    }

    private int way(int cell, int direction) {
        long cells = steps[DIRECTIONS * tileOf(cell) + direction] & state.open(tileOf(cell), direction);
        return (int) (cells >>> cell & 1) << direction;
    }

    /** Undoes flow before it adds any. That keeps the flow sparse, and saves thin grids up to a third of their rounds. */
    private int choose(int cell, int ways) {
        int direction = Integer.numberOfTrailingZeros(ways);
        int others = ways & (ways - 1);
        while (others != 0 && state.inflow(cell, direction) <= 0) {
            direction = Integer.numberOfTrailingZeros(others);
            others &= others - 1;
        }
        return direction;
    }
}
