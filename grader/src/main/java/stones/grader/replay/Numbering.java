package stones.grader.replay;

import java.util.List;
import stones.grader.answer.Direction;
import stones.reference.Cell;
import stones.reference.MoveSink;

/** A way to number cells. Ours counts from 0 and puts the row first. The others are common mistakes. */
public record Numbering(int first, boolean columnFirst) {
    public static final Numbering FROM_ZERO = new Numbering(0, false);
    public static final Numbering FROM_ONE = new Numbering(1, false);

    List<Numbering> alternatives() {
        return List.of(
                new Numbering(1 - first, columnFirst),
                new Numbering(first, !columnFirst),
                new Numbering(1 - first, !columnFirst));
    }

    /** A cell as the student would write it. */
    public Cell written(Cell cell) {
        return new Cell(cell.row() + first, cell.column() + first);
    }

    /** Plays a move that is written in this numbering. */
    public void play(int a, int b, int c, int d, MoveSink sink) {
        if (columnFirst) {
            sink.move(b - first, a - first, d - first, c - first);
        } else {
            sink.move(a - first, b - first, c - first, d - first);
        }
    }

    void play(int a, int b, Direction direction, MoveSink sink) {
        int row = (columnFirst ? b : a) - first;
        int column = (columnFirst ? a : b) - first;
        sink.move(row, column, row + direction.rows(), column + direction.columns());
    }
}
