package stones.grader.answer;

import org.jspecify.annotations.Nullable;
import stones.reference.Cell;

/** Where a move goes, as seen on the page. */
public enum Direction {
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1);

    private final int rows;
    private final int columns;

    Direction(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    static @Nullable Direction of(Token token) {
        return switch (token.text()) {
            case "u", "up", "north", "\u2191" -> UP;
            case "d", "down", "south", "\u2193" -> DOWN;
            case "l", "left", "west" -> LEFT;
            case "r", "right", "east" -> RIGHT;
            default -> null;
        };
    }

    Cell from(Cell cell) {
        return new Cell(cell.row() + rows, cell.column() + columns);
    }

    /** Throws if a move gives both a target cell and a direction, and they disagree. */
    void requireMatches(Cell from, Cell to, Token where) {
        if (!from(from).equals(to)) {
            throw where.unreadable("The direction does not lead from the move's first cell to its second.");
        }
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }
}
