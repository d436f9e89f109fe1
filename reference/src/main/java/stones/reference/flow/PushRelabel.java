package stones.reference.flow;

/** Moves surplus stones toward the deficits by push-relabel, until the distance labels need to be computed again. */
final class PushRelabel {
    /** This ratio was measured: further relabels cost more than computing all the labels again. */
    private static final int CELLS_PER_RELABEL = 16;

    private final FlowState state;
    private final DistanceLabels labels;
    private final int[] label;
    private final int[] excess;
    private final int[] height;

    /** The cells with a surplus to pass on. Each is in it at most once. */
    private final CellQueue active;

    /** The cells that could not pass on all their surplus in the sweep. */
    private final CellQueue stuck;

    PushRelabel(FlowState state, DistanceLabels labels) {
        this.state = state;
        this.labels = labels;
        label = labels.label;
        height = state.height;
        excess = state.excess;
        active = new CellQueue(state.cells());
        stuck = new CellQueue(state.cells());
    }

    /** Takes time in proportion to the number of cells at most. */
    void run() {
        sweep();
        while (!stuck.isEmpty()) {
            active.add(stuck.remove());
        }
        int relabels = labels.reached / CELLS_PER_RELABEL;
        // Surpluses that follow each other along one path never merge here, so their steps need a limit too.
        for (int steps = labels.reached; steps > 0 && !active.isEmpty(); steps--) {
            int cell = active.remove();
            push(cell);
            if (excess[cell] > 0 && relabels-- > 0 && relabel(cell)) {
                push(cell);
                if (excess[cell] > 0) {
                    active.add(cell);
                }
            }
        }
        active.clear();
    }

    /** Pushes from the highest label down, so that surpluses merge on their way and each cell pushes once. */
    private void sweep() {
        int next = labels.surplusCount - 1;
        while (next >= 0 || !active.isEmpty()) {
            boolean takeNext = next >= 0 && (active.isEmpty() || label[labels.surplus[next]] >= label[active.peek()]);
            int cell = takeNext ? labels.surplus[next--] : active.remove();
            push(cell);
            if (excess[cell] > 0) {
                stuck.add(cell);
            }
        }
    }

    private void push(int cell) {
        int stride = state.stride;
        int lower = label[cell] - 1;
        if (label[cell + 1] == lower) {
            state.right[cell] += send(cell, cell + 1, state.rightCost, state.right[cell]);
        }
        if (label[cell + stride] == lower) {
            state.down[cell] += send(cell, cell + stride, state.downCost, state.down[cell]);
        }
        if (label[cell - 1] == lower) {
            state.right[cell - 1] -= send(cell, cell - 1, state.rightCost, -state.right[cell - 1]);
        }
        if (label[cell - stride] == lower) {
            state.down[cell - stride] -= send(cell, cell - stride, state.downCost, -state.down[cell - stride]);
        }
    }

    /** How many stones can cross to a neighbour, given the flow that already goes there. */
    private int capacity(int cell, int neighbour, int cost, int outflow) {
        return outflow > 0 || height[cell] - height[neighbour] == cost ? Integer.MAX_VALUE : -outflow;
    }

    /** Sends as many stones as the side allows, and returns how many. */
    private int send(int cell, int neighbour, int cost, int outflow) {
        int stones = Math.min(excess[cell], capacity(cell, neighbour, cost, outflow));
        int before = excess[neighbour];
        excess[cell] -= stones;
        excess[neighbour] = before + stones;
        if (before <= 0 && before + stones > 0) {
            active.add(neighbour);
        }
        return stones;
    }

    /** Returns false if this cell cannot send to any labelled neighbour. */
    private boolean relabel(int cell) {
        int stride = state.stride;
        int nearest = DistanceLabels.UNREACHED;
        if (capacity(cell, cell + 1, state.rightCost, state.right[cell]) > 0) {
            nearest = Math.min(nearest, label[cell + 1]);
        }
        if (capacity(cell, cell + stride, state.downCost, state.down[cell]) > 0) {
            nearest = Math.min(nearest, label[cell + stride]);
        }
        if (capacity(cell, cell - 1, state.rightCost, -state.right[cell - 1]) > 0) {
            nearest = Math.min(nearest, label[cell - 1]);
        }
        if (capacity(cell, cell - stride, state.downCost, -state.down[cell - stride]) > 0) {
            nearest = Math.min(nearest, label[cell - stride]);
        }
        label[cell] = Math.min(nearest + 1, DistanceLabels.UNREACHED);
        return nearest < DistanceLabels.UNREACHED;
    }
}
