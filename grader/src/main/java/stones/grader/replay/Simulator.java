package stones.grader.replay;

import org.jspecify.annotations.Nullable;
import stones.reference.Grid;
import stones.reference.Move;
import stones.reference.MoveSink;

/** Plays moves up to the first that breaks a rule. */
public final class Simulator implements MoveSink {
    /** An illegal move. Moves are numbered from 1. */
    public record Violation(long number, Move move, Reason reason) {}

    private final int rows;
    private final int columns;
    private final int[] stones;
    private long played;
    private @Nullable Violation violation;

    public Simulator(Grid grid) {
        rows = grid.rows();
        columns = grid.columns();
        stones = grid.toArray();
    }

    @Override
    public void move(int fromRow, int fromColumn, int toRow, int toColumn) {
        if (violation != null) {
            return;
        }
        Reason reason;
        if (!isOnGrid(fromRow, fromColumn) || !isOnGrid(toRow, toColumn)) {
            reason = Reason.OFF_GRID;
        } else if (Math.abs(fromRow - toRow) + Math.abs(fromColumn - toColumn) != 1) {
            reason = Reason.NOT_ADJACENT;
        } else if (stones[fromRow * columns + fromColumn] == 0) {
            reason = Reason.EMPTY_CELL;
        } else {
            stones[fromRow * columns + fromColumn]--;
            stones[toRow * columns + toColumn]++;
            played++;
            return;
        }
        violation = new Violation(played + 1, Move.of(fromRow, fromColumn, toRow, toColumn), reason);
    }

    public boolean isOnGrid(int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    /** The number of legal moves made. */
    public long played() {
        return played;
    }

    public @Nullable Violation violation() {
        return violation;
    }

    public Grid position() {
        return new Grid(rows, columns, stones);
    }

    /** Whether every move was legal and each cell now holds one stone. */
    public boolean isSolved() {
        for (int count : stones) {
            if (count != 1) {
                return false;
            }
        }
        return violation == null;
    }
}
