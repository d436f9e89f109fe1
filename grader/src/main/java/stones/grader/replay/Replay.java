package stones.grader.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import stones.grader.answer.Direction;
import stones.grader.answer.MoveListener;
import stones.reference.Grid;
import stones.reference.MoveSink;

/** Plays a sequence as it is numbered, and beside that as it would be under each numbering that it is mistaken for. */
public final class Replay implements MoveListener {
    private record Lookalike(Numbering numbering, Simulator simulator) {}

    private final Numbering numbering;
    private final Simulator simulator;
    private final MoveSink checked;

    /** Those that have broken no rule yet. Most fall at the first moves, and cost nothing afterwards. */
    private final List<Lookalike> lookalikes = new ArrayList<>();

    /** Whether the grid is its own transpose. Cleared once that has been made use of. */
    private boolean symmetric;

    /** The observer hears each legal move. */
    public Replay(Grid grid, Numbering numbering, MoveSink observer) {
        this.numbering = numbering;
        simulator = new Simulator(grid);
        symmetric = grid.rows() == grid.columns() && isSymmetric(grid);
        checked = (fromRow, fromColumn, toRow, toColumn) -> {
            simulator.move(fromRow, fromColumn, toRow, toColumn);
            if (simulator.violation() == null) {
                observer.move(fromRow, fromColumn, toRow, toColumn);
            }
        };
        numbering.lookalikes().forEach(other -> lookalikes.add(new Lookalike(other, new Simulator(grid))));
    }

    @Override
    public void move(int fromRow, int fromColumn, int toRow, int toColumn) {
        if (symmetric) {
            // Read column first, these moves would fare exactly as they do now, and for just as long.
            lookalikes.removeIf(other -> other.numbering.first() == numbering.first());
            symmetric = false;
        }
        numbering.play(fromRow, fromColumn, toRow, toColumn, checked);
        for (int i = lookalikes.size() - 1; i >= 0; i--) {
            Lookalike other = lookalikes.get(i);
            other.numbering.play(fromRow, fromColumn, toRow, toColumn, other.simulator);
            if (other.simulator.violation() != null) {
                lookalikes.remove(i);
            }
        }
    }

    @Override
    public void step(int row, int column, Direction direction) {
        numbering.play(row, column, direction, checked);
        lookalikes.forEach(other -> other.numbering.play(row, column, direction, other.simulator));
    }

    private static boolean isSymmetric(Grid grid) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (grid.stones(cell) != grid.stones(cell % grid.rows(), cell / grid.rows())) {
                return false;
            }
        }
        return true;
    }

    public Simulator simulator() {
        return simulator;
    }

    /** Another numbering under which the moves solve the grid. */
    public Optional<Numbering> otherNumberingThatSolves() {
        return lookalikes.stream()
                .filter(other -> other.simulator.isSolved())
                .map(Lookalike::numbering)
                .findFirst();
    }
}
