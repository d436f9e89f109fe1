package stones.grader.answer;

import stones.reference.MoveSink;

/** Hears the moves as they are written, before any rule is applied. */
public interface MoveListener extends MoveSink {
    /** Coordinates are cut off here. It is far outside every grid, and leaves room to add to it. */
    int FAR = 1_000_000_000;

    /** A cell and a direction. It differs from a move only to a listener that reads cells column first. */
    default void step(int row, int column, Direction direction) {
        move(row, column, row + direction.rows(), column + direction.columns());
    }
}
