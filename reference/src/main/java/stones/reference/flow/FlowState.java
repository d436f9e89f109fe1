package stones.reference.flow;

import java.util.Arrays;
import stones.reference.Grid;
import stones.reference.proof.Certificate;
import stones.reference.proof.Flow;

/**
 * The solver's state: a slope and a flow on every side, and the stones that each cell still has to lose or gain.
 *
 * <p>Neighbours differ in height by exactly 1 and flow runs only downhill, so one number describes a side. Its sign is
 * the slope, positive where it falls rightward or downward, and its magnitude is the flow plus 1. A stone may cross
 * downhill freely, and uphill only by undoing flow. So only a side of -1 blocks the way right or down, and only a side
 * of 1 the way left or up.
 *
 * <p>A border of unused cells spares the inner loops their bounds checks.
 */
final class FlowState {
    final int rows;
    final int columns;
    final int stride;

    /** Positive for a surplus, negative for a deficit. */
    final int[] excess;

    final int[] right;
    final int[] down;

    /** Without flow, and falling toward the bottom right. */
    FlowState(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        stride = columns + 1;
        excess = new int[(rows + 2) * stride];
        right = new int[excess.length];
        down = new int[excess.length];
        Arrays.fill(right, 1);
        Arrays.fill(down, 1);
    }

    static FlowState of(Grid grid) {
        FlowState state = new FlowState(grid.rows(), grid.columns());
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                state.excess[state.at(row, column)] = grid.stones(row, column) - 1;
            }
        }
        return state;
    }

    int at(int row, int column) {
        return (row + 1) * stride + column;
    }

    /** The signed number of stones that cross a side. */
    static int crossing(int side) {
        return side - Integer.signum(side);
    }

    Flow flow() {
        int[] rightward = new int[rows * columns];
        int[] downward = new int[rows * columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                rightward[row * columns + column] = crossing(right[at(row, column)]);
                downward[row * columns + column] = crossing(down[at(row, column)]);
            }
        }
        return new Flow(rightward, downward);
    }

    /** The heights that the slopes add up to, with the lowest at 0. */
    Certificate certificate() {
        int[] heights = new int[rows * columns];
        int lowest = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int cell = row * columns + column;
                if (column > 0) {
                    heights[cell] = heights[cell - 1] - Integer.signum(right[at(row, column - 1)]);
                } else if (row > 0) {
                    heights[cell] = heights[cell - columns] - Integer.signum(down[at(row - 1, 0)]);
                }
                lowest = Math.min(lowest, heights[cell]);
            }
        }
        for (int cell = 0; cell < heights.length; cell++) {
            heights[cell] -= lowest;
        }
        return new Certificate(heights);
    }
}
