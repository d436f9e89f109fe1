package stones.reference.proof;

import stones.reference.Grid;

/**
 * A height for each cell, with neighbours at most 1 apart. A move lowers the stones' total height by at most 1, so
 * no sequence is shorter than the drop from the start to the solved grid.
 */
public final class Certificate {
    private final int[] heights;

    /** The array is not copied, so nobody else may keep it. */
    public Certificate(int[] heights) {
        this.heights = heights;
    }

    public int height(int index) {
        return heights[index];
    }

    /** Returns the lower bound that these heights prove. Throws if two neighbours differ by more than 1. */
    long lowerBound(Grid grid) {
        if (heights.length != grid.cells()) {
            throw new ProofException("the certificate is for a grid of another size");
        }
        int columns = grid.columns();
        // The sum cannot overflow: a million stones at any int height stay within 2^52.
        long drop = 0;
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < columns; column++) {
                int cell = row * columns + column;
                if ((column > 0 && steep(cell, cell - 1)) || (row > 0 && steep(cell, cell - columns))) {
                    throw new ProofException("the certificate is too steep at " + grid.cell(cell));
                }
                drop += (long) heights[cell] * (grid.stones(cell) - 1);
            }
        }
        return drop;
    }

    private boolean steep(int cell, int neighbour) {
        return Math.abs((long) heights[cell] - heights[neighbour]) > 1;
    }
}
