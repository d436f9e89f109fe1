package stones.testcases.read;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.reference.Size;
import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Words;

/** Rows of cells as they were read. This is the one place that checks whether rows make a valid grid. */
final class NumberRows {
    private final UploadBudget budget;

    // The arrays are flat, since a column of a million cells would otherwise be a million row objects.
    private int[] cells = new int[16];
    private int[] ends = new int[8];
    private int[] lines = new int[8];
    private int cellCount;
    private int rowCount;

    /** What is wrong with a row's first bad cell. */
    private final Map<Integer, String> badCells = new HashMap<>();

    NumberRows(UploadBudget budget) {
        this.budget = budget;
    }

    void add(String cell) {
        // Headers and expected values are stored here too, at most three numbers per case.
        budget.requireRoom(cellCount - 3L * Limits.CASES);
        if (cellCount == cells.length) {
            cells = Arrays.copyOf(cells, cellCount + cellCount / 2);
        }
        cells[cellCount++] = cell.length() == 1 && cell.charAt(0) >= '0' && cell.charAt(0) <= '9'
                ? cell.charAt(0) - '0'
                : parse(cell);
    }

    private int parse(String cell) {
        OptionalLong number = Numbers.whole(cell);
        String cause;
        if (cell.isEmpty()) {
            cause = "A cell is blank. Write 0 for a cell without stones.";
        } else if (number.isEmpty()) {
            cause = Words.quote(cell) + " is not a number of stones. Write a whole number in each cell.";
        } else if (number.getAsLong() < 0) {
            cause = "A cell is negative: " + cell + ". Each cell holds 0 stones or more.";
        } else if (number.getAsLong() > Integer.MAX_VALUE) {
            cause = "A cell holds " + cell + " stones, more than any grid has cells. Check the number.";
        } else {
            return (int) number.getAsLong();
        }
        if (badCells.putIfAbsent(rowCount, cause) == null && badCells.size() > 2 * Limits.CASES) {
            throw new LimitException("The file", Words.count(2 * Limits.CASES, "row") + " with bad cells");
        }
        return -1;
    }

    void endRow(int line) {
        if (rowCount == ends.length) {
            ends = Arrays.copyOf(ends, rowCount + rowCount / 2);
            lines = Arrays.copyOf(lines, ends.length);
        }
        // Rows count against the limit too, since an empty row takes memory but holds no cell.
        budget.requireRoom(rowCount - 3L * Limits.CASES);
        ends[rowCount] = cellCount;
        lines[rowCount++] = line;
    }

    int count() {
        return rowCount;
    }

    /** Returns 0 past the last row. */
    int width(int row) {
        return row < rowCount ? ends[row] - start(row) : 0;
    }

    int line(int row) {
        return lines[row];
    }

    int cell(int row, int column) {
        return cells[start(row) + column];
    }

    boolean haveWidth(int from, int to, int width) {
        return from < to && to <= rowCount && IntStream.range(from, to).allMatch(row -> width(row) == width);
    }

    /** Whether these rows are alike in width and hold one stone for each cell. */
    boolean areGrid(int from, int to) {
        return haveWidth(from, to, width(from)) && total(from, to) == start(to) - start(from);
    }

    ParsedGrid grid(int line, int from, int to) {
        return grid(line, from, to, width(from));
    }

    /** Builds the grid with the given width, so that a single row can hold a whole grid. */
    ParsedGrid grid(int line, int from, int to, int columns) {
        int count = start(to) - start(from);
        for (int row = from; row < to; row++) {
            String cause = badCells.get(row);
            if (cause != null) {
                return budget.invalid(lines[row], cause);
            }
        }
        int usual = to - from > 2 && width(from + 1) == width(from + 2) ? width(from + 1) : width(from);
        for (int row = from; row < to; row++) {
            if (width(row) != usual) {
                return unevenRow(row, from, usual);
            }
        }
        if (count == 0) {
            return budget.invalid(line, "The grid has no cells. Give it at least one.");
        }
        Size size = new Size(count / columns, columns);
        if (count > Grid.MAX_CELLS) {
            return tooLarge(line, size);
        }
        if (total(from, to) != count) {
            return budget.invalid(
                    line,
                    "The grid holds " + Words.count(total(from, to), "stone") + ", but " + size + " needs exactly "
                            + Words.number(count) + ". Check its numbers.");
        }
        budget.addCase(count);
        return new ParsedGrid.Valid(
                line, new Grid(size.rows(), columns, Arrays.copyOfRange(cells, start(from), start(to))));
    }

    ParsedGrid unevenRow(int row, int firstRow, int columns) {
        return budget.invalid(
                lines[row],
                "Row " + (row - firstRow) + " of the grid (counting from 0) has " + Words.count(width(row), "number")
                        + ", but needs " + columns + ". Give every row the same length.");
    }

    ParsedGrid tooLarge(int line, Size size) {
        return budget.invalid(
                line,
                "A grid of " + size + " is past the limit of " + Words.count(Grid.MAX_CELLS, "cell")
                        + ". Use a smaller one.");
    }

    private long total(int from, int to) {
        return Arrays.stream(cells, start(from), start(to)).asLongStream().sum();
    }

    private int start(int row) {
        return row == 0 ? 0 : ends[row - 1];
    }
}
