package stones.grader.answer;

import stones.reference.MoveSink;

/** Receives the moves as they are written, before any rule is applied. */
public interface MoveListener extends MoveSink {
    /** Coordinates are clamped to this value. It is far outside every grid, and adding to it does not overflow. */
    int MAX_COORDINATE = 1_000_000_000;

    /**
     * Receives a move that is written as a cell and a direction. A listener that reads cells column first must override
     * this, because the direction is not swapped.
     */
    default void step(int row, int column, Direction direction) {
        move(row, column, row + direction.rows(), column + direction.columns());
    }
}
