package stones.reference.proof;

import stones.reference.Grid;

/** How many stones cross the right and the lower side of each cell. A negative number crosses leftward or upward. */
public final class Flow {
    private final int[] right;
    private final int[] down;

    /** The arrays are not copied, so nobody else may keep them. */
    public Flow(int[] right, int[] down) {
        this.right = right;
        this.down = down;
    }

    public int right(int index) {
        return right[index];
    }

    public int down(int index) {
        return down[index];
    }

    /** Returns the number of crossings. Throws unless they leave one stone in every cell. */
    long cost(Grid grid) {
        if (right.length != grid.cells() || down.length != grid.cells()) {
            throw new ProofException("the flow is for a grid of another size");
        }
        int columns = grid.columns();
        long cost = 0;
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < columns; column++) {
                int cell = row * columns + column;
                if ((column == columns - 1 && right[cell] != 0) || (row == grid.rows() - 1 && down[cell] != 0)) {
                    throw new ProofException("the flow leaves the grid at " + grid.cell(cell));
                }
                long arriving = (column > 0 ? right[cell - 1] : 0L) + (row > 0 ? down[cell - columns] : 0L);
                if (grid.stones(cell) + arriving - right[cell] - down[cell] != 1) {
                    throw new ProofException("the flow does not leave one stone on " + grid.cell(cell));
                }
                cost += Math.abs((long) right[cell]) + Math.abs((long) down[cell]);
            }
        }
        return cost;
    }
}
