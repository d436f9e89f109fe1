package stones.reference.flow;

import java.util.Arrays;

/**
 * Searches breadth-first from the deficits, and labels each cell with the steps that a stone needs from there. A side
 * is <em>blocked</em> if it does not run downhill and has no flow to undo. If blocked sides stop the search before it
 * reaches every surplus, all unseen cells are raised until one of those sides runs downhill, as in Dijkstra's method.
 *
 * <p>The solver spends most of its time here. The search therefore reads one byte per cell, which keeps a million cells
 * in the cache. It also appends to most lists without branching, because the processor cannot predict which sides are
 * open.
 */
final class DistanceLabels {
    static final int UNREACHED = Integer.MAX_VALUE - 1;

    /** A few milliseconds of work. */
    private static final int CELLS_PER_CHECKPOINT = 200_000;

    // The bits of a cell's byte. The first four say from which neighbours a stone can come in.
    private static final int FROM_RIGHT = 0;
    private static final int FROM_LEFT = 1;
    private static final int FROM_BELOW = 2;
    private static final int FROM_ABOVE = 3;
    private static final int SURPLUS = 4;
    private static final int UNSEEN = 5;

    final int[] label;

    /** The cells with a surplus, in the order reached. */
    final int[] surplus;

    int surplusCount;
    int reached;

    private final FlowState state;
    private final Runnable checkpoint;
    private final byte[] bits;

    /** The offsets of the neighbours, in the order of their bits. */
    private final int[] steps;

    /** The cells to visit next, which all get the same label. */
    private int[] layer;

    private int layerCount;
    private int[] nextLayer;

    /** The cells at which a blocked side stopped the search, in the order of their labels. */
    private final int[] frontier;

    private int frontierCount;
    private final int[] oldFrontier;

    /** How far the unseen cells have been raised. It is added to a cell's height when that is reached. */
    private int raised;

    private int sinceCheckpoint;

    DistanceLabels(FlowState state, Runnable checkpoint) {
        this.state = state;
        this.checkpoint = checkpoint;
        label = new int[state.excess.length];
        Arrays.fill(label, UNREACHED);
        steps = new int[] {1, -1, state.stride, -state.stride};
        bits = new byte[state.excess.length];
        // The arrays have one spare slot, because an entry is written before it is known whether it counts.
        int capacity = state.cells() + 1;
        surplus = new int[capacity];
        layer = new int[capacity];
        nextLayer = new int[capacity];
        frontier = new int[capacity];
        oldFrontier = new int[capacity];
    }

    /** Labels the cells, so that every surplus has a path to a deficit. */
    void run() {
        reached = 0;
        raised = 0;
        frontierCount = 0;
        surplusCount = 0;
        int surplusCells = 0;
        for (int row = 0; row < state.rows; row++) {
            surplusCells += prepare(state.at(row, 0), state.at(row, state.columns));
        }
        for (int distance = 0; layerCount > 0; distance++) {
            visitLayer(distance);
        }
        while (surplusCount < surplusCells) {
            continueFrom(raise());
        }
        if (raised > 0 && reached < state.cells()) {
            for (int cell = 0; cell < bits.length; cell++) {
                state.height[cell] += raised * (bits[cell] >> UNSEEN);
            }
        }
    }

    /** Sets one row's bytes, queues its deficits, and returns how many of its cells have a surplus. */
    private int prepare(int first, int end) {
        int[] height = state.height;
        int rightCost = state.rightCost;
        int downCost = state.downCost;
        int[] right = state.right;
        int[] down = state.down;
        int stride = state.stride;
        int surplusCells = 0;
        int deficits = layerCount;
        for (int cell = first; cell < end; cell++) {
            int excess = state.excess[cell];
            int deficit = excess >>> 31;
            int spare = -excess >>> 31;
            int own = height[cell];
            bits[cell] = (byte) ((open(height[cell + 1] - own, rightCost, right[cell]) << FROM_RIGHT)
                    | (open(height[cell - 1] - own, rightCost, -right[cell - 1]) << FROM_LEFT)
                    | (open(height[cell + stride] - own, downCost, down[cell]) << FROM_BELOW)
                    | (open(height[cell - stride] - own, downCost, -down[cell - stride]) << FROM_ABOVE)
                    | (spare << SURPLUS)
                    | ((1 - deficit) << UNSEEN));
            label[cell] = UNREACHED;
            layer[deficits] = cell;
            deficits += deficit;
            surplusCells += spare;
        }
        reached += deficits - layerCount;
        layerCount = deficits;
        return surplusCells;
    }

    /** Returns 1 if a stone can come in over a side, because the side runs downhill or has an outflow to undo. */
    private static int open(int drop, int cost, int outflow) {
        return ((cost - 1 - drop) | -outflow) >>> 31;
    }

    /**
     * Raises the unseen cells by the least that opens a side. Moves the frontier cells that still have an unseen
     * neighbour to {@code oldFrontier}, and returns their number.
     */
    private int raise() {
        int count = 0;
        raised = Integer.MAX_VALUE;
        for (int i = 0; i < frontierCount; i++) {
            int needed = raiseNeeded(frontier[i]);
            if (needed < Integer.MAX_VALUE) {
                raised = Math.min(raised, needed);
                oldFrontier[count++] = frontier[i];
            }
        }
        frontierCount = 0;
        return count;
    }

    /** Visits each cell of the old frontier again, in the layer of its label, so that labels stay short. */
    private void continueFrom(int count) {
        int next = 0;
        int distance = 0;
        while (next < count || layerCount > 0) {
            distance = layerCount > 0 ? distance + 1 : label[oldFrontier[next]];
            while (next < count && label[oldFrontier[next]] == distance) {
                openSides(oldFrontier[next]);
                layer[layerCount++] = oldFrontier[next++];
            }
            visitLayer(distance);
            for (int i = 0; i < layerCount; i++) {
                state.height[layer[i]] += raised;
            }
        }
    }

    /** The least total raise at which an unseen neighbour falls toward this cell. */
    private int raiseNeeded(int cell) {
        int stride = state.stride;
        if (((bits[cell + 1] | bits[cell - 1] | bits[cell + stride] | bits[cell - stride]) >> UNSEEN) == 0) {
            return Integer.MAX_VALUE;
        }
        return Math.min(
                Math.min(raiseNeeded(cell, cell + 1, state.rightCost), raiseNeeded(cell, cell - 1, state.rightCost)),
                Math.min(
                        raiseNeeded(cell, cell + stride, state.downCost),
                        raiseNeeded(cell, cell - stride, state.downCost)));
    }

    private int raiseNeeded(int cell, int neighbour, int cost) {
        return bits[neighbour] >> UNSEEN == 0 ? Integer.MAX_VALUE : state.height[cell] + cost - state.height[neighbour];
    }

    private void openSides(int cell) {
        int stride = state.stride;
        bits[cell] = (byte) ((opened(cell, cell + 1, state.rightCost) << FROM_RIGHT)
                | (opened(cell, cell - 1, state.rightCost) << FROM_LEFT)
                | (opened(cell, cell + stride, state.downCost) << FROM_BELOW)
                | (opened(cell, cell - stride, state.downCost) << FROM_ABOVE));
    }

    private int opened(int cell, int neighbour, int cost) {
        return open(state.height[neighbour] + raised - state.height[cell], cost, 0);
    }

    /** Labels the cells of the layer, and makes the unseen neighbours that can send to them the next layer. */
    private void visitLayer(int distance) {
        int stride = state.stride;
        int found = 0;
        int surpluses = surplusCount;
        int stopped = frontierCount;
        for (int i = 0; i < layerCount; i++) {
            int cell = layer[i];
            int own = bits[cell];
            int unseen = (bits[cell + 1] >> UNSEEN << FROM_RIGHT)
                    | (bits[cell - 1] >> UNSEEN << FROM_LEFT)
                    | (bits[cell + stride] >> UNSEEN << FROM_BELOW)
                    | (bits[cell - stride] >> UNSEEN << FROM_ABOVE);
            label[cell] = distance;
            surplus[surpluses] = cell;
            surpluses += (own >> SURPLUS) & 1;
            frontier[stopped] = cell;
            stopped += -(unseen & ~own) >>> 31;
            for (int sides = unseen & own; sides != 0; sides &= sides - 1) {
                int neighbour = cell + steps[Integer.numberOfTrailingZeros(sides)];
                bits[neighbour] = (byte) (bits[neighbour] ^ (1 << UNSEEN));
                nextLayer[found++] = neighbour;
            }
        }
        surplusCount = surpluses;
        frontierCount = stopped;
        advance(found);
    }

    private void advance(int found) {
        int[] visited = layer;
        layer = nextLayer;
        nextLayer = visited;
        layerCount = found;
        reached += found;
        sinceCheckpoint += found;
        if (sinceCheckpoint > CELLS_PER_CHECKPOINT) {
            sinceCheckpoint = 0;
            checkpoint.run();
        }
    }
}
