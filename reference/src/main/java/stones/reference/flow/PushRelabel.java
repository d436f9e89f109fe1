package stones.reference.flow;

/** Moves surplus stones toward the deficits by push-relabel, until the distance labels need to be computed again. */
final class PushRelabel {
    /** This ratio was measured: further relabels cost more than computing all the labels again. */
    private static final int CELLS_PER_RELABEL = 16;

    private static final int NO_CELL = -1;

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

    /** Undoes flow before it adds any. That keeps the flow sparse, and was measured to save a tenth of the rounds. */
    private void push(int cell) {
        int stride = state.stride;
        int lower = label[cell] - 1;
        int receiver = NO_CELL;
        if (label[cell - stride] == lower) {
            receiver = undo(cell, cell - stride, state.down, state.downCost, receiver);
        }
        if (label[cell - 1] == lower) {
            receiver = undo(cell, cell - 1, state.right, state.rightCost, receiver);
        }
        if (label[cell + stride] == lower) {
            receiver = undo(cell, cell + stride, state.down, state.downCost, receiver);
        }
        if (label[cell + 1] == lower) {
            receiver = undo(cell, cell + 1, state.right, state.rightCost, receiver);
        }
        if (receiver != NO_CELL) {
            send(cell, receiver, Math.abs(receiver - cell) == 1 ? state.right : state.down, excess[cell]);
        }
    }

    /** Sends back what flows in from a neighbour. Returns the neighbour if it is downhill, or else {@code other}. */
    private int undo(int cell, int neighbour, int[] flow, int cost, int other) {
        int inflow = inflow(cell, neighbour, flow);
        if (inflow > 0) {
            send(cell, neighbour, flow, Math.min(excess[cell], inflow));
            return other;
        }
        return height[cell] - height[neighbour] == cost ? neighbour : other;
    }

    private static int inflow(int cell, int neighbour, int[] flow) {
        return neighbour < cell ? flow[neighbour] : -flow[cell];
    }

    private void send(int cell, int neighbour, int[] flow, int stones) {
        flow[Math.min(cell, neighbour)] += neighbour < cell ? -stones : stones;
        int before = excess[neighbour];
        excess[cell] -= stones;
        excess[neighbour] = before + stones;
        if (before <= 0 && before + stones > 0) {
            active.add(neighbour);
        }
    }

    /** Returns false if this cell cannot send to any labelled neighbour. */
    private boolean relabel(int cell) {
        int stride = state.stride;
        int nearest = Math.min(
                Math.min(
                        labelIfOpen(cell, cell + 1, state.right, state.rightCost),
                        labelIfOpen(cell, cell - 1, state.right, state.rightCost)),
                Math.min(
                        labelIfOpen(cell, cell + stride, state.down, state.downCost),
                        labelIfOpen(cell, cell - stride, state.down, state.downCost)));
        label[cell] = Math.min(nearest + 1, DistanceLabels.UNREACHED);
        return nearest < DistanceLabels.UNREACHED;
    }

    private int labelIfOpen(int cell, int neighbour, int[] flow, int cost) {
        boolean open = height[cell] - height[neighbour] == cost || inflow(cell, neighbour, flow) > 0;
        return open ? label[neighbour] : DistanceLabels.UNREACHED;
    }
}
