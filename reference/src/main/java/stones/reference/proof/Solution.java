package stones.reference.proof;

import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.reference.MoveSink;

/** A flow proven optimal: construction throws unless its cost meets the certificate's lower bound. */
public final class Solution {
    private final Grid grid;
    private final Flow flow;
    private final Certificate certificate;
    private final long optimum;

    public Solution(Grid grid, Flow flow, Certificate certificate) {
        this.grid = grid;
        this.flow = flow;
        this.certificate = certificate;
        optimum = flow.cost(grid);
        long bound = certificate.lowerBound(grid);
        if (optimum != bound) {
            throw new ProofException("the flow takes " + optimum + " moves, but the proven bound is " + bound);
        }
    }

    public Grid grid() {
        return grid;
    }

    public long optimum() {
        return optimum;
    }

    public Flow flow() {
        return flow;
    }

    public Certificate certificate() {
        return certificate;
    }

    public int[][] heights() {
        int[][] heights = new int[grid.rows()][grid.columns()];
        for (int cell = 0; cell < grid.cells(); cell++) {
            heights[cell / grid.columns()][cell % grid.columns()] = certificate.height(cell);
        }
        return heights;
    }

    /**
     * Streams an optimal sequence. A flow that meets the bound runs only downhill. Cells send their stones from the
     * highest down, so each has already received all that it must pass on.
     */
    public void moves(MoveSink sink) {
        for (int cell : highestFirst()) {
            int row = cell / grid.columns();
            int column = cell % grid.columns();
            carry(row > 0 ? -flow.down(cell - grid.columns()) : 0, row, column, row - 1, column, sink);
            carry(column > 0 ? -flow.right(cell - 1) : 0, row, column, row, column - 1, sink);
            carry(flow.right(cell), row, column, row, column + 1, sink);
            carry(flow.down(cell), row, column, row + 1, column, sink);
        }
    }

    private static void carry(int stones, int row, int column, int toRow, int toColumn, MoveSink sink) {
        for (int stone = 0; stone < stones; stone++) {
            sink.move(row, column, toRow, toColumn);
        }
    }

    private int[] highestFirst() {
        return IntStream.range(0, grid.cells())
                .mapToLong(cell -> (-(long) certificate.height(cell) << 32) | cell)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }
}
