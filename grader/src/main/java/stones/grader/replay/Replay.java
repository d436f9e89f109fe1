package stones.grader.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import stones.grader.answer.Direction;
import stones.grader.answer.MoveListener;
import stones.reference.Grid;
import stones.reference.MoveSink;

/** Plays a sequence in its own numbering, and also in each numbering that the student may have used by mistake. */
public final class Replay implements MoveListener {
    private record Alternative(Numbering numbering, Simulator simulator) {}

    private final Numbering numbering;
    private final Simulator simulator;
    private final MoveSink checked;

    /** The other numberings that have broken no rule yet. Most break one early, and cost nothing afterwards. */
    private final List<Alternative> alternatives = new ArrayList<>();

    /** Whether the grid is its own transpose. It is reset after the first move, which is the only one that uses it. */
    private boolean symmetric;

    /** The observer receives each legal move. */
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
        numbering.alternatives().forEach(other -> alternatives.add(new Alternative(other, new Simulator(grid))));
    }

    @Override
    public void move(int fromRow, int fromColumn, int toRow, int toColumn) {
        if (symmetric) {
            // On a symmetric grid, reading column first gives the same result, so that replay is dropped.
            alternatives.removeIf(other -> other.numbering.first() == numbering.first());
            symmetric = false;
        }
        numbering.play(fromRow, fromColumn, toRow, toColumn, checked);
        for (int i = alternatives.size() - 1; i >= 0; i--) {
            Alternative other = alternatives.get(i);
            other.numbering.play(fromRow, fromColumn, toRow, toColumn, other.simulator);
            if (other.simulator.violation() != null) {
                alternatives.remove(i);
            }
        }
    }

    @Override
    public void step(int row, int column, Direction direction) {
        numbering.play(row, column, direction, checked);
        alternatives.forEach(other -> other.numbering.play(row, column, direction, other.simulator));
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
        return alternatives.stream()
                .filter(other -> other.simulator.isSolved())
                .map(Alternative::numbering)
                .findFirst();
    }
}
