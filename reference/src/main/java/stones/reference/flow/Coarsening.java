package stones.reference.flow;

/**
 * Reduces a problem to half the resolution, and transfers the coarse solution back. Coarse cell (r,c) corresponds to
 * fine cell (2r,2c).
 */
final class Coarsening {
    private Coarsening() {}

    static FlowState halve(FlowState fine) {
        FlowState coarse = new FlowState((fine.rows + 1) / 2, (fine.columns + 1) / 2);
        for (int row = 0; row < fine.rows; row++) {
            for (int column = 0; column < fine.columns; column++) {
                coarse.excess[coarse.at(row / 2, column / 2)] += fine.excess[fine.at(row, column)];
            }
        }
        return coarse;
    }

    /**
     * Each coarse side becomes two fine sides in line, with its slope and its flow. What then remains to be moved is
     * within a block of 2 x 2, which keeps long thin grids as quick as square ones.
     */
    static void refine(FlowState coarse, FlowState fine) {
        for (int row = 0; row < coarse.rows; row++) {
            for (int column = 0; column < coarse.columns; column++) {
                int from = coarse.at(row, column);
                int to = fine.at(2 * row, 2 * column);
                if (column + 1 < coarse.columns) {
                    copySide(coarse.right[from], fine.right, fine.excess, to, 1);
                }
                if (row + 1 < coarse.rows) {
                    copySide(coarse.down[from], fine.down, fine.excess, to, fine.stride);
                }
            }
        }
        for (int row = 1; row < fine.rows; row += 2) {
            for (int column = 1; column < fine.columns; column += 2) {
                setCentreSlopes(fine, fine.at(row, column), row + 1 < fine.rows, column + 1 < fine.columns);
            }
        }
        for (int row = 0; row + 1 < fine.rows; row += 2) {
            for (int column = 0; column + 1 < fine.columns; column += 2) {
                if (column + 2 < fine.columns) {
                    spreadFlow(fine.right, fine.excess, fine.at(row, column), 1, fine.stride);
                }
                if (row + 2 < fine.rows) {
                    spreadFlow(fine.down, fine.excess, fine.at(row, column), fine.stride, 1);
                }
            }
        }
        for (int row = 0; row + 1 < fine.rows; row += 2) {
            for (int column = 0; column + 1 < fine.columns; column += 2) {
                balanceBlock(fine, fine.at(row, column));
            }
        }
    }

    /**
     * Balances a block of 2 x 2 within itself, if its slopes allow. The flow across its top side determines the flow on
     * the other three. Each must still run downhill, which leaves a range of values to choose from.
     */
    private static void balanceBlock(FlowState fine, int corner) {
        int[] excess = fine.excess;
        int beside = corner + 1;
        int below = corner + fine.stride;
        // Both arrays go clockwise from the top: the sides, and the flow that each gains if the top gains none.
        int[] slopes = {fine.right[corner], fine.down[beside], -fine.right[below], -fine.down[corner]};
        int[] added = {0, excess[beside], -excess[corner] - excess[below], -excess[corner]};
        int least = Integer.MIN_VALUE;
        int most = Integer.MAX_VALUE;
        for (int i = 0; i < slopes.length; i++) {
            int zeroFlow = -FlowState.crossing(slopes[i]) - added[i];
            least = slopes[i] > 0 ? Math.max(least, zeroFlow) : least;
            most = slopes[i] < 0 ? Math.min(most, zeroFlow) : most;
        }
        if (least <= most) {
            int around = (least + most) / 2;
            fine.right[corner] += around;
            fine.down[beside] += around + added[1];
            fine.right[below] -= around + added[2];
            fine.down[corner] -= around + added[3];
            excess[below + 1] += excess[corner] + excess[beside] + excess[below];
            excess[corner] = 0;
            excess[beside] = 0;
            excess[below] = 0;
        }
    }

    /**
     * Moves half of a line's flow to the neighbouring line, if that slopes the same way. A wide flow then starts out
     * spread over all its lines.
     */
    private static void spreadFlow(int[] sides, int[] excess, int cell, int step, int aside) {
        int half = FlowState.crossing(sides[cell]) / 2;
        int slope = Integer.signum(half);
        if (sides[cell + aside] == slope && sides[cell + aside + step] == slope) {
            addFlow(-half, sides, excess, cell, step);
            addFlow(half, sides, excess, cell + aside, step);
        }
    }

    /** Adds flow along two consecutive sides. */
    private static void addFlow(int stones, int[] sides, int[] excess, int cell, int step) {
        sides[cell] += stones;
        sides[cell + step] += stones;
        excess[cell] -= stones;
        excess[cell + 2 * step] += stones;
    }

    private static void copySide(int side, int[] sides, int[] excess, int cell, int step) {
        sides[cell] = Integer.signum(side);
        sides[cell + step] = Integer.signum(side);
        addFlow(FlowState.crossing(side), sides, excess, cell, step);
    }

    /** Gives the cell between four coarse cells a height that differs by 1 from each of its neighbours. */
    private static void setCentreSlopes(FlowState fine, int cell, boolean hasBelow, boolean hasRight) {
        int corner = cell - fine.stride - 1;
        // Heights are relative to the corner's.
        int above = -Integer.signum(fine.right[corner]);
        int left = -Integer.signum(fine.down[corner]);
        int right = hasRight ? 2 * above - Integer.signum(fine.down[corner + 2]) : above;
        int below = hasBelow ? 2 * left - Integer.signum(fine.right[corner + 2 * fine.stride]) : left;
        int highest = Math.max(Math.max(above, below), Math.max(left, right));
        int lowest = Math.min(Math.min(above, below), Math.min(left, right));
        int centre = fine.excess[cell] > 0 ? lowest + 1 : highest - 1;
        fine.down[cell - fine.stride] = above - centre;
        fine.right[cell - 1] = left - centre;
        fine.right[cell] = centre - right;
        fine.down[cell] = centre - below;
    }
}
