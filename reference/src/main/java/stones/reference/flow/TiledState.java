package stones.reference.flow;

import static stones.reference.flow.Tiles.DIRECTIONS;
import static stones.reference.flow.Tiles.DOWN;
import static stones.reference.flow.Tiles.RIGHT;
import static stones.reference.flow.Tiles.UP;
import static stones.reference.flow.Tiles.bitOf;
import static stones.reference.flow.Tiles.opposite;
import static stones.reference.flow.Tiles.tileOf;

/**
 * A copy of a {@link FlowState} for the rounds to work on. Its cells are in the order of the {@link Tiles}, and it keeps the
 * sets that a search reads up to date. In place of heights it has the drop across each side, so that raising a region
 * changes only the sides around it.
 */
final class TiledState {
    final Tiles tiles;

    /** By tile, the cells that have stones to lose, and those that have stones to gain. */
    long[] surplus;

    long[] deficit;

    /** By direction and tile, the cells that can send a stone that way: downhill, or by undoing flow. */
    private final long[][] open;

    private final int[] excess;

    /** By {@link #side}, and as seen from the left or upper cell. */
    private final int[] flow;

    private final int[] drop;

    /** By direction. */
    private final int[] cost;

    /** -1 while the problem is reversed. The numbers stay as they are, and are read with this sign. */
    private int sign = 1;

    TiledState(FlowState state) {
        tiles = new Tiles(state.rows, state.columns);
        surplus = new long[tiles.count];
        deficit = new long[tiles.count];
        open = new long[DIRECTIONS][tiles.count];
        excess = new int[Long.SIZE * tiles.count];
        flow = new int[2 * excess.length];
        drop = new int[flow.length];
        cost = new int[] {state.rightCost, state.rightCost, state.downCost, state.downCost};
        for (int row = 0; row < state.rows; row++) {
            copyRowFrom(state, row);
        }
        for (int tile = 1; tile < tiles.count; tile++) {
            findExcess(tile);
            findOpenSides(tile, RIGHT);
            findOpenSides(tile, DOWN);
        }
    }

    private void copyRowFrom(FlowState state, int row) {
        int cell = tiles.firstInRow(row);
        for (int from = state.at(row, 0); from < state.at(row, state.columns); from++) {
            excess[cell] = state.excess[from];
            flow[2 * cell] = state.right[from];
            flow[2 * cell + 1] = state.down[from];
            drop[2 * cell] = state.height[from] - state.height[from + 1];
            drop[2 * cell + 1] = state.height[from] - state.height[from + state.stride];
            cell = tiles.neighbour(cell, RIGHT);
        }
    }

    private void findExcess(int tile) {
        long more = 0;
        long less = 0;
        for (int cell = Long.SIZE * tile; cell < Long.SIZE * (tile + 1); cell++) {
            more |= ifPositive(excess[cell], cell);
            less |= ifNegative(excess[cell], cell);
        }
        surplus[tile] = more;
        deficit[tile] = less;
    }

    /** The direction is right or down, and the same sides are also looked at from beyond. */
    private void findOpenSides(int tile, int direction) {
        long forward = 0;
        long backward = 0;
        for (int cell = Long.SIZE * tile; cell < Long.SIZE * (tile + 1); cell++) {
            int side = 2 * cell + direction / 2;
            // A side is open if it runs downhill, or has flow to undo.
            forward |= ifZero(cost[direction] - drop[side], cell) | ifNegative(flow[side], cell);
            backward |= ifZero(cost[direction] + drop[side], cell) | ifPositive(flow[side], cell);
        }
        long inside = tiles.facing(tile, direction, tiles.cells);
        int back = opposite(direction);
        open[direction][tile] = forward & inside;
        open[back][tile] |= tiles.facingWithin(back, backward & inside);
        open[back][tiles.nextTile(tile, direction)] |= tiles.facingAcross(back, backward & inside);
    }

    /** The set of this cell if the number is negative, or else the empty set. Such tests are too random for a branch. */
    private static long ifNegative(int number, int cell) {
        return bitOf(cell) & (number >> 31);
    }

    private static long ifPositive(int number, int cell) {
        return ifNegative(-number, cell);
    }

    private static long ifZero(int number, int cell) {
        return ifNegative(~(number | -number), cell);
    }

    /** The first cell gets the height 0. */
    void copyTo(FlowState state) {
        for (int row = 0; row < state.rows; row++) {
            int cell = tiles.firstInRow(row);
            int height = row == 0 ? 0 : state.height[state.at(row - 1, 0)] - drop[side(cell, UP)];
            for (int to = state.at(row, 0); to < state.at(row, state.columns); to++) {
                state.excess[to] = excess[cell];
                state.right[to] = flow[2 * cell];
                state.down[to] = flow[2 * cell + 1];
                state.height[to] = height;
                height -= drop[2 * cell];
                cell = tiles.neighbour(cell, RIGHT);
            }
        }
    }

    int surplusCells() {
        int count = 0;
        for (long cells : surplus) {
            count += Long.bitCount(cells);
        }
        return count;
    }

    /** Negative for a deficit. */
    int excess(int cell) {
        return sign * excess[cell];
    }

    /** The cells that can receive a stone from this direction. */
    long entering(int tile, int direction) {
        return tiles.facing(tile, direction, open[opposite(direction)]);
    }

    long open(int tile, int direction) {
        return open[direction][tile];
    }

    /** Turns the problem into its reverse, in which surpluses are deficits and every flow runs the other way. */
    void reverse() {
        sign = -sign;
        long[] formerSurplus = surplus;
        surplus = deficit;
        deficit = formerSurplus;
        swapWithOpposite(RIGHT);
        swapWithOpposite(DOWN);
    }

    private void swapWithOpposite(int direction) {
        long[] forward = new long[tiles.count];
        long[] backward = new long[tiles.count];
        for (int tile = 1; tile < tiles.count; tile++) {
            forward[tile] = entering(tile, direction);
            backward[tile] = entering(tile, opposite(direction));
        }
        open[direction] = forward;
        open[opposite(direction)] = backward;
    }

    /** The stones that come in from this direction. The number is negative for those that leave. */
    int inflow(int cell, int direction) {
        return -signToward(direction) * flow[side(cell, direction)];
    }

    /** How far the cell must rise before the side in this direction runs downhill. */
    int slack(int cell, int direction) {
        return cost[direction] - signToward(direction) * drop[side(cell, direction)];
    }

    /** Raises these cells against their neighbours in one direction. Those sides have no flow, and enough slack. */
    void raise(int tile, long cells, int direction, int amount) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Tiles.first(tile, rest);
            drop[side(cell, direction)] += signToward(direction) * amount;
            open[direction][tile] |= ifZero(slack(cell, direction), cell);
        }
        int back = opposite(direction);
        open[back][tile] &= ~tiles.facingWithin(back, cells);
        open[back][tiles.nextTile(tile, direction)] &= ~tiles.facingAcross(back, cells);
    }

    /** Sends the cell's surplus over an open side: all of it downhill, or as much as there is flow to undo. */
    void send(int cell, int direction) {
        int neighbour = tiles.neighbour(cell, direction);
        int inflow = inflow(cell, direction);
        int stones = Math.min(excess(cell), inflow > 0 ? inflow : Integer.MAX_VALUE);
        flow[side(cell, direction)] += signToward(direction) * stones;
        excess[cell] -= sign * stones;
        excess[neighbour] += sign * stones;
        open[direction][tileOf(cell)] &= ~ifZero(inflow - stones, cell);
        open[opposite(direction)][tileOf(neighbour)] |= bitOf(neighbour);
        surplus[tileOf(cell)] &= ~ifZero(excess(cell), cell);
        surplus[tileOf(neighbour)] |= ifPositive(excess(neighbour), neighbour);
        deficit[tileOf(neighbour)] &= ~bitOf(neighbour) | ifNegative(excess(neighbour), neighbour);
    }

    /** A cell's right side is {@code 2 * cell}, and its lower side comes next. */
    private int side(int cell, int direction) {
        return 2 * Math.min(cell, tiles.neighbour(cell, direction)) + (direction >> 1);
    }

    /** Turns a side's number into what it is for a stone that crosses in this direction. */
    private int signToward(int direction) {
        return sign * (1 - 2 * (direction & 1));
    }
}
