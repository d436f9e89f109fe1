package stones.reference.flow;

import java.util.Arrays;

/**
 * Searches outward from the deficits, and labels each cell with the steps that a stone needs from there. Where the
 * search is walled in while surplus lies beyond, it raises all the land outside by 2, which turns the walls into slopes.
 *
 * <p>The solver spends most of its time here. So the search reads one byte a cell, which keeps a million cells in the
 * cache, and it appends to its lists without branching, since which side is open cannot be predicted.
 */
final class DistanceLabels {
    static final int UNREACHED = Integer.MAX_VALUE - 1;

    // The bits of a cell's byte. The first four say from which neighbours a stone can come in.
    private static final int FROM_RIGHT = 0;
    private static final int FROM_LEFT = 1;
    private static final int FROM_BELOW = 2;
    private static final int FROM_ABOVE = 3;
    private static final int SURPLUS = 4;
    private static final int UNSEEN = 5;
    private static final int ALL_SIDES = 0b1111;

    final int[] label;

    /** The cells with a surplus, in the order reached. */
    final int[] surplus;

    int surplusCount;
    int reached;

    private final FlowState state;
    private final byte[] bits;

    /** Each entry is a label in the high half and a cell in the low half, so entries compare by label. */
    private final long[] queue;

    private int head;

    /** The entries, in order, of the cells at which a wall stopped the search. */
    private long[] rim;

    private int rimCount;
    private long[] oldRim;

    DistanceLabels(FlowState state) {
        this.state = state;
        label = new int[state.excess.length];
        Arrays.fill(label, UNREACHED);
        bits = new byte[state.excess.length];
        // One more, for the entry that is written and then not counted.
        int room = state.rows * state.columns + 1;
        surplus = new int[room];
        queue = new long[room];
        rim = new long[room];
        oldRim = new long[room];
    }

    /** Afterwards every surplus has a way to a deficit. False if no surplus is left. */
    boolean run() {
        head = 0;
        reached = 0;
        rimCount = 0;
        surplusCount = 0;
        int wanted = 0;
        for (int row = 0; row < state.rows; row++) {
            wanted += prepare(state.at(row, 0), state.at(row, state.columns));
        }
        while (head < reached) {
            visit(queue[head++]);
        }
        while (surplusCount < wanted) {
            raiseAndSearchOn();
        }
        return wanted > 0;
    }

    /** Sets one row's bytes, queues its deficits, and returns how many of its cells have a surplus. */
    private int prepare(int first, int end) {
        int[] right = state.right;
        int[] down = state.down;
        int stride = state.stride;
        int wanted = 0;
        for (int cell = first; cell < end; cell++) {
            int excess = state.excess[cell];
            int deficit = excess >>> 31;
            int spare = -excess >>> 31;
            bits[cell] = (byte) ((differs(right[cell], 1) << FROM_RIGHT)
                    | (differs(right[cell - 1], -1) << FROM_LEFT)
                    | (differs(down[cell], 1) << FROM_BELOW)
                    | (differs(down[cell - stride], -1) << FROM_ABOVE)
                    | (spare << SURPLUS)
                    | ((1 - deficit) << UNSEEN));
            label[cell] = UNREACHED;
            queue[reached] = cell;
            reached += deficit;
            wanted += spare;
        }
        return wanted;
    }

    private static int differs(int side, int wall) {
        return ((side - wall) | (wall - side)) >>> 31;
    }

    private void raiseAndSearchOn() {
        long[] seeds = rim;
        int seedCount = 0;
        for (int i = 0; i < rimCount; i++) {
            if (turnWalls((int) seeds[i])) {
                seeds[seedCount++] = seeds[i];
            }
        }
        rim = oldRim;
        oldRim = seeds;
        rimCount = 0;
        // Merging the seeds with the queue keeps the search in the order of the labels.
        int seed = 0;
        while (seed < seedCount || head < reached) {
            boolean takeSeed = seed < seedCount && (head == reached || seeds[seed] >> 32 <= queue[head] >> 32);
            visit(takeSeed ? seeds[seed++] : queue[head++]);
        }
    }

    /** Makes each side toward an unseen neighbour fall toward this cell. Such a side carries no flow. */
    private boolean turnWalls(int cell) {
        int stride = state.stride;
        if (((bits[cell + 1] | bits[cell - 1] | bits[cell + stride] | bits[cell - stride]) >> UNSEEN) == 0) {
            return false;
        }
        turn(cell + 1, state.right, cell, -1);
        turn(cell - 1, state.right, cell - 1, 1);
        turn(cell + stride, state.down, cell, -1);
        turn(cell - stride, state.down, cell - stride, 1);
        bits[cell] = ALL_SIDES;
        return true;
    }

    private void turn(int neighbour, int[] sides, int side, int slope) {
        if (bits[neighbour] >> UNSEEN != 0) {
            sides[side] = slope;
        }
    }

    private void visit(long entry) {
        int cell = (int) entry;
        int own = bits[cell];
        int stride = state.stride;
        label[cell] = (int) (entry >> 32);
        surplus[surplusCount] = cell;
        surplusCount += (own >> SURPLUS) & 1;
        long further = entry + (1L << 32);
        int walled = enter(further + 1, own >> FROM_RIGHT)
                | enter(further - 1, own >> FROM_LEFT)
                | enter(further + stride, own >> FROM_BELOW)
                | enter(further - stride, own >> FROM_ABOVE);
        rim[rimCount] = entry;
        rimCount += walled;
    }

    /** Queues an unseen neighbour if the lowest bit of {@code open} is set. Returns 1 if it stays unseen behind a wall. */
    private int enter(long entry, int open) {
        int neighbour = (int) entry;
        int unseen = bits[neighbour] >> UNSEEN;
        int taken = unseen & open;
        bits[neighbour] = (byte) (bits[neighbour] ^ (taken << UNSEEN));
        queue[reached] = entry;
        reached += taken;
        return unseen ^ taken;
    }
}
