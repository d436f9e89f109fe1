package stones.reference.wrong;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.reference.textbook.BitmaskSolver;
import stones.reference.textbook.BreadthFirstSolver;

class WrongApproachTest {
    private static final Map<Grid, Long> OPTIMA = Grids.all(new Size(3, 3)).stream()
            .collect(Collectors.toMap(grid -> grid, new BreadthFirstSolver()::optimum));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NEAREST_PILE       |  8 | 19 | 202111011
            NEAREST_EMPTY_CELL |  9 | 23 | 202111011
            CLOSEST_PAIR       |  7 |  7 | 202111011
            READING_ORDER      | 31 | 31 | 220011111
            ENDLESS_PILE       | 47 | 47 | 220101111
            ROWS_AND_COLUMNS   | 28 | 28 | 210012111
            DIAGONAL_MOVES     | 83 | 83 | 211101111
            EMPTY_CELLS        | 92 | 92 | 211111011
            """)
    void isWrongOnItsKnownShareOfGrids(WrongApproach approach, long least, long most, String trap) {
        WrongApproach.Program program = approach.programs().get(0);
        long wrong = OPTIMA.keySet().stream()
                .filter(grid -> program.count(grid) != OPTIMA.get(grid))
                .count();
        assertThat(Math.round(100.0 * wrong / OPTIMA.size())).isBetween(least, most);

        Grid grid = new Grid(3, 3, trap.chars().map(digit -> digit - '0').toArray());
        assertThat(program.count(grid)).isNotEqualTo(OPTIMA.get(grid));
        assertThat(WrongApproach.thatProduce(program.count(grid), grid)).contains(approach);
    }

    @Test
    void diagonalsGainNothingOnOneRow() {
        Grids.all(new Size(1, 7))
                .forEach(row -> assertThat(DiagonalPairing.moves(row)).isEqualTo(new BitmaskSolver().optimum(row)));
    }

    @Test
    void closestPairFirstDoesNotDependOnWhichLoopIsOutside() {
        CellOrder other = CellOrder.ALL.get(5);
        for (Grid grid : OPTIMA.keySet()) {
            List<Cell> empty = other.sort(grid.emptyCells());
            assertThat(Pairings.closestPairFirst(grid.spareStones(), empty))
                    .isEqualTo(Pairings.closestPairFirst(empty, grid.spareStones()));
        }
    }
}
