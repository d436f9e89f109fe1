package stones.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** R x C cells that hold R x C stones. Immutable. A cell's index is {@code row * columns + column}. */
public final class Grid {
    public static final int MAX_CELLS = 1_000_000;

    private final int rows;
    private final int columns;
    private final int[] stones;
    private final int emptyCount;

    /** Kept, since a suite's grids go through several sets and maps. */
    private final int hash;

    public Grid(int rows, int columns, int[] stones) {
        if (rows < 1 || columns < 1 || (long) rows * columns != stones.length || stones.length > MAX_CELLS) {
            throw new IllegalArgumentException(stones.length + " cells make no grid of " + rows + " x " + columns);
        }
        this.rows = rows;
        this.columns = columns;
        this.stones = stones.clone();
        long total = 0;
        int empty = 0;
        for (int count : this.stones) {
            if (count < 0) {
                throw new IllegalArgumentException("a cell holds " + count + " stones");
            }
            total += count;
            empty += 1 - Integer.signum(count);
        }
        emptyCount = empty;
        hash = 31 * Arrays.hashCode(this.stones) + columns;
        if (total != stones.length) {
            throw new IllegalArgumentException(total + " stones on " + stones.length + " cells");
        }
    }

    public static Grid of(int[]... rows) {
        int columns = rows.length == 0 ? 0 : rows[0].length;
        int[] stones = new int[rows.length * columns];
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length != columns) {
                throw new IllegalArgumentException("the rows differ in length");
            }
            System.arraycopy(rows[row], 0, stones, row * columns, columns);
        }
        return new Grid(rows.length, columns, stones);
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public int cells() {
        return stones.length;
    }

    public Size size() {
        return new Size(rows, columns);
    }

    public int stones(int index) {
        return stones[index];
    }

    public int stones(int row, int column) {
        return stones[row * columns + column];
    }

    public Cell cell(int index) {
        return new Cell(index / columns, index % columns);
    }

    /** Each cell that holds no stone, in reading order. */
    public List<Cell> emptyCells() {
        return IntStream.range(0, cells())
                .filter(i -> stones[i] == 0)
                .mapToObj(this::cell)
                .toList();
    }

    /** The cell of each stone beyond its cell's first, in reading order. There are as many as empty cells. */
    public List<Cell> spareStones() {
        List<Cell> spare = new ArrayList<>();
        for (int index = 0; index < cells(); index++) {
            spare.addAll(Collections.nCopies(Math.max(0, stones[index] - 1), cell(index)));
        }
        return spare;
    }

    public int emptyCount() {
        return emptyCount;
    }

    public int[] toArray() {
        return stones.clone();
    }

    public int[][] toMatrix() {
        int[][] matrix = new int[rows][];
        Arrays.setAll(matrix, row -> Arrays.copyOfRange(stones, row * columns, (row + 1) * columns));
        return matrix;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && columns == grid.columns && Arrays.equals(stones, grid.stones);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** The grid as the puzzle's statement writes it, which is also JSON: {@code [[2,0],[1,1]]}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("[[").append(stones[0]);
        for (int index = 1; index < stones.length; index++) {
            text.append(index % columns == 0 ? "],[" : ",").append(stones[index]);
        }
        return text.append("]]").toString();
    }
}
