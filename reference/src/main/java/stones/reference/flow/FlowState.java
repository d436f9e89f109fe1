package stones.reference.flow;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.proof.Certificate;
import stones.reference.proof.Flow;

/**
 * The solver's state: a height for each cell, a flow on each side, and the stones that each cell still has to lose or
 * gain.
 *
 * <p>Crossing a side costs 1 on the grid itself, and a power of two on a coarser copy. Neighbours differ in height by at
 * most that cost, and a side runs <em>downhill</em> if they differ by all of it. Flow runs only downhill. So a stone may
 * cross downhill freely, and otherwise only by undoing flow.
 *
 * <p>A border of unused cells spares the loops their bounds checks.
 */
final class FlowState {
    final int rows;
    final int columns;
    final int stride;
    final int rightCost;
    final int downCost;

    /** Positive for a surplus, negative for a deficit. */
    final int[] excess;

    final int[] height;

    /** The stones that cross a cell's right side, or enter by it if negative. */
    final int[] right;

    final int[] down;

    FlowState(int rows, int columns, int rightCost, int downCost) {
        this.rows = rows;
        this.columns = columns;
        this.rightCost = rightCost;
        this.downCost = downCost;
        stride = columns + 1;
        excess = new int[(rows + 2) * stride];
        height = new int[excess.length];
        right = new int[excess.length];
        down = new int[excess.length];
    }

    static FlowState of(Grid grid) {
        FlowState state = new FlowState(grid.rows(), grid.columns(), 1, 1);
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

    int cells() {
        return rows * columns;
    }

    /** A square counts as tall. */
    boolean isTall() {
        return rows >= columns;
    }

    boolean isBalanced() {
        for (int stones : excess) {
            if (stones != 0) {
                return false;
            }
        }
        return true;
    }

    Flow flow() {
        return new Flow(withoutBorder(right), withoutBorder(down));
    }

    FlowSnapshot snapshot(int round) {
        Certificate certificate = certificate();
        List<Integer> heights =
                IntStream.range(0, cells()).map(certificate::height).boxed().toList();
        return new FlowSnapshot(new Size(rows, columns), round, listed(excess), heights, listed(right), listed(down));
    }

    private List<Integer> listed(int[] values) {
        return Arrays.stream(withoutBorder(values)).boxed().toList();
    }

    /** The heights, with the lowest at 0. */
    Certificate certificate() {
        int[] heights = withoutBorder(height);
        int lowest = heights[0];
        for (int other : heights) {
            lowest = Math.min(lowest, other);
        }
        for (int cell = 0; cell < heights.length; cell++) {
            heights[cell] -= lowest;
        }
        return new Certificate(heights);
    }

    private int[] withoutBorder(int[] values) {
        int[] inner = new int[rows * columns];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(values, at(row, 0), inner, row * columns, columns);
        }
        return inner;
    }
}
