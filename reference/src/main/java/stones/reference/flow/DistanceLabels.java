package stones.reference.flow;

import java.util.Arrays;

/**
 * Searches breadth-first from the deficits, and labels each cell with the steps that a stone needs from there. A side
 * is <em>blocked</em> if a stone would have to cross it uphill with no flow to undo. If blocked sides stop the search
 * before it reaches every surplus, all unreached cells are raised by 2, which makes those sides run downhill.
 *
 * <p>The solver spends most of its time here. The search therefore reads one byte per cell, which keeps a million cells
 * in the cache. It also appends to its lists without branching, because the processor cannot predict which sides are
 * open.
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

    /** The queue entries, in order, of the cells at which a blocked side stopped the search. */
    private long[] frontier;

    private int frontierCount;
    private long[] oldFrontier;

    DistanceLabels(FlowState state) {
        this.state = state;
        label = new int[state.excess.length];
        Arrays.fill(label, UNREACHED);
        bits = new byte[state.excess.length];
        // The arrays have one spare slot, because an entry is written before it is known whether it counts.
        int capacity = state.rows * state.columns + 1;
        surplus = new int[capacity];
        queue = new long[capacity];
        frontier = new long[capacity];
        oldFrontier = new long[capacity];
    }

    /** Labels the cells, so that every surplus has a path to a deficit. Returns false if no surplus is left. */
    boolean run() {
        head = 0;
        reached = 0;
        frontierCount = 0;
        surplusCount = 0;
        int surplusCells = 0;
        for (int row = 0; row < state.rows; row++) {
            surplusCells += prepare(state.at(row, 0), state.at(row, state.columns));
        }
        while (head < reached) {
            visit(queue[head++]);
        }
        while (surplusCount < surplusCells) {
            raiseAndContinue();
        }
        return surplusCells > 0;
    }

    /** Sets one row's bytes, queues its deficits, and returns how many of its cells have a surplus. */
    private int prepare(int first, int end) {
        int[] right = state.right;
        int[] down = state.down;
        int stride = state.stride;
        int surplusCells = 0;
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
            surplusCells += spare;
        }
        return surplusCells;
    }

    private static int differs(int side, int blockedValue) {
        return ((side - blockedValue) | (blockedValue - side)) >>> 31;
    }

    private void raiseAndContinue() {
        long[] seeds = frontier;
        int seedCount = 0;
        for (int i = 0; i < frontierCount; i++) {
            if (unblockSides((int) seeds[i])) {
                seeds[seedCount++] = seeds[i];
            }
        }
        frontier = oldFrontier;
        oldFrontier = seeds;
        frontierCount = 0;
        // Merging the seeds with the queue keeps the search in the order of the labels.
        int seed = 0;
        while (seed < seedCount || head < reached) {
            boolean takeSeed = seed < seedCount && (head == reached || seeds[seed] >> 32 <= queue[head] >> 32);
            visit(takeSeed ? seeds[seed++] : queue[head++]);
        }
    }

    /** Makes each side toward an unseen neighbour fall toward this cell. Such a side carries no flow. */
    private boolean unblockSides(int cell) {
        int stride = state.stride;
        if (((bits[cell + 1] | bits[cell - 1] | bits[cell + stride] | bits[cell - stride]) >> UNSEEN) == 0) {
            return false;
        }
        unblock(cell + 1, state.right, cell, -1);
        unblock(cell - 1, state.right, cell - 1, 1);
        unblock(cell + stride, state.down, cell, -1);
        unblock(cell - stride, state.down, cell - stride, 1);
        bits[cell] = ALL_SIDES;
        return true;
    }

    private void unblock(int neighbour, int[] sides, int side, int slope) {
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
        long nextEntry = entry + (1L << 32);
        int blocked = enter(nextEntry + 1, own >> FROM_RIGHT)
                | enter(nextEntry - 1, own >> FROM_LEFT)
                | enter(nextEntry + stride, own >> FROM_BELOW)
                | enter(nextEntry - stride, own >> FROM_ABOVE);
        frontier[frontierCount] = entry;
        frontierCount += blocked;
    }

    /** Queues an unseen neighbour if the lowest bit of {@code open} is set. Returns 1 if it is unseen and blocked. */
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
