package stones.grader.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.Move;
import stones.reference.MoveSink;
import stones.reference.Size;
import stones.reference.Solver;
import stones.reference.flow.FlowSolver;
import stones.reference.textbook.BreadthFirstSolver;
import stones.testcases.generate.Family;

class WastedMoveFinderTest {
    @Test
    void agreesWithSolvingAfterEveryMove() {
        Random random = new Random(1);
        Solver search = new BreadthFirstSolver();
        for (Grid grid : Family.PILES.grids(new Size(3, 3), 300, 1)) {
            long optimum = search.optimum(grid);
            Simulator simulator = new Simulator(grid);
            WastedMoveFinder finder = new WastedMoveFinder(grid, optimum, 1 + random.nextInt(6));
            OptionalLong first = OptionalLong.empty();
            for (int made = 0; made < optimum + 2; made++) {
                List<Move> choices = new ArrayList<>();
                Grid position = simulator.position();
                if (random.nextInt(6) > 0) {
                    FlowSolver.solve(position).moves((a, b, c, d) -> choices.add(Move.of(a, b, c, d)));
                }
                Cell from = position.cell(IntStream.range(0, 9)
                        .filter(cell -> position.stones(cell) > 0)
                        .findFirst()
                        .orElseThrow());
                choices.add(new Move(from, new Cell(from.row(), from.column() == 1 ? 2 : 1)));
                Move move = choices.get(0);
                for (MoveSink sink : List.of(simulator, finder)) {
                    sink.move(
                            move.from().row(),
                            move.from().column(),
                            move.to().row(),
                            move.to().column());
                }
                if (first.isEmpty() && simulator.played() + search.optimum(simulator.position()) > optimum) {
                    first = OptionalLong.of(simulator.played());
                }
                assertThat(finder.find()).isEqualTo(first);
            }
        }
    }
}
