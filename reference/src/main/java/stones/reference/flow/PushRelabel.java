package stones.reference.flow;

/** Moves surplus stones toward the deficits by push-relabel, until the distance labels need to be computed again. */
final class PushRelabel {
    /** This ratio was measured: further relabels cost more than computing all the labels again. */
    private static final int CELLS_PER_RELABEL = 16;

    private final FlowState state;
    private final DistanceLabels labels;
    private final int[] label;
    private final int[] excess;

    /** A circular queue of the cells with a surplus. Each is in it at most once. */
    private final int[] active;

    private int head;
    private int tail;

    PushRelabel(FlowState state, DistanceLabels labels) {
        this.state = state;
        this.labels = labels;
        label = labels.label;
        excess = state.excess;
        active = new int[2 * Integer.highestOneBit(labels.surplus.length)];
    }

    void run() {
        head = 0;
        tail = 0;
        for (int i = labels.surplusCount - 1; i >= 0; i--) {
            activate(labels.surplus[i]);
        }
        int relabels = labels.reached / CELLS_PER_RELABEL;
        while (head != tail) {
            int cell = active[head++ & (active.length - 1)];
            push(cell);
            if (excess[cell] > 0 && relabels-- > 0 && relabel(cell)) {
                push(cell);
                if (excess[cell] > 0) {
                    activate(cell);
                }
            }
        }
    }

    private void push(int cell) {
        int stride = state.stride;
        int lower = label[cell] - 1;
        if (label[cell + 1] == lower) {
            state.right[cell] += send(cell, cell + 1, state.right[cell]);
        }
        if (label[cell + stride] == lower) {
            state.down[cell] += send(cell, cell + stride, state.down[cell]);
        }
        if (label[cell - 1] == lower) {
            state.right[cell - 1] -= send(cell, cell - 1, -state.right[cell - 1]);
        }
        if (label[cell - stride] == lower) {
            state.down[cell - stride] -= send(cell, cell - stride, -state.down[cell - stride]);
        }
    }

    /** Sends as many stones as the side allows, and returns how many. The side's sign is as seen from the sender. */
    private int send(int cell, int neighbour, int side) {
        int stones = side > 0 ? excess[cell] : Math.min(excess[cell], -side - 1);
        int before = excess[neighbour];
        excess[cell] -= stones;
        excess[neighbour] = before + stones;
        if (before <= 0 && before + stones > 0) {
            activate(neighbour);
        }
        return stones;
    }

    /** Returns false if this cell cannot send to any labelled neighbour. */
    private boolean relabel(int cell) {
        int stride = state.stride;
        int nearest = DistanceLabels.UNREACHED;
        if (state.right[cell] != -1) {
            nearest = Math.min(nearest, label[cell + 1]);
        }
        if (state.down[cell] != -1) {
            nearest = Math.min(nearest, label[cell + stride]);
        }
        if (state.right[cell - 1] != 1) {
            nearest = Math.min(nearest, label[cell - 1]);
        }
        if (state.down[cell - stride] != 1) {
            nearest = Math.min(nearest, label[cell - stride]);
        }
        label[cell] = Math.min(nearest + 1, DistanceLabels.UNREACHED);
        return nearest < DistanceLabels.UNREACHED;
    }

    private void activate(int cell) {
        active[tail++ & (active.length - 1)] = cell;
    }
}
