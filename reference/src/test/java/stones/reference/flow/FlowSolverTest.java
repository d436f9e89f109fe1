package stones.reference.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static stones.reference.GridHelper.randomGrid;
import static stones.reference.GridHelper.transposed;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.reference.Solver;
import stones.reference.textbook.BitmaskSolver;
import stones.reference.textbook.BreadthFirstSolver;

class FlowSolverTest {
    private static final List<Grid> CLASSIC = Grids.all(new Size(3, 3));

    private final Solver flow = new FlowSolver();
    private final Solver search = new BreadthFirstSolver();
    private final Solver bitmask = new BitmaskSolver();

    @Test
    void agreesWithTheTextbookMethodsOnEveryGridOfThreeByThree() {
        int[] gridsByOptimum = new int[19];
        for (Grid grid : CLASSIC) {
            long optimum = search.optimum(grid);
            assertThat(flow.optimum(grid)).as("flow on %s", grid).isEqualTo(optimum);
            assertThat(bitmask.optimum(grid)).as("bitmask on %s", grid).isEqualTo(optimum);
            gridsByOptimum[(int) optimum]++;
        }
        assertThat(gridsByOptimum)
                .containsExactly(
                        1, 24, 218, 988, 2511, 4060, 4632, 4064, 3033, 1996, 1250, 716, 405, 212, 112, 52, 24, 8, 4);
    }

    @Test
    void flowAgreesWithTheBitmaskProgramOnOtherShapes() {
        Random random = new Random(1);
        for (int i = 0; i < 600; i++) {
            Grid grid = randomGrid(random, 1 + random.nextInt(7), 1 + random.nextInt(7));
            if (grid.emptyCount() <= 15) {
                assertThat(flow.optimum(grid)).as("%s", grid).isEqualTo(bitmask.optimum(grid));
            }
        }
    }

    @Test
    void flowAgreesWithPrefixSumsOnOneRow() {
        Random random = new Random(2);
        for (int length : new int[] {1, 2, 3, 17, 256, 1001, 30_000}) {
            Grid row = randomGrid(random, 1, length);
            long carried = 0;
            long moves = 0;
            for (int stones : row.toArray()) {
                carried += stones - 1;
                moves += Math.abs(carried);
            }
            assertThat(flow.optimum(row)).isEqualTo(moves);
            assertThat(flow.optimum(transposed(row))).isEqualTo(moves);
        }
    }

    @Test
    void largerAndThinGridsHaveTheOptimumOfTheirTransposes() {
        Random random = new Random(3);
        for (int i = 0; i < 150; i++) {
            Grid grid = i % 2 == 0
                    ? randomGrid(random, 1 + random.nextInt(50), 1 + random.nextInt(50))
                    : randomGrid(random, 1 + random.nextInt(5), 1 + random.nextInt(1500));
            assertThat(flow.optimum(grid)).isEqualTo(flow.optimum(transposed(grid)));
        }
    }

    @Test
    void everyShapeOfTileIsSolvedWithOneStoneCarriedAcrossTheGrid() {
        int[] sides = {1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 129};
        for (int rows : sides) {
            for (int columns : sides) {
                int[] stones = new int[rows * columns];
                Arrays.fill(stones, 1);
                stones[0]--;
                stones[stones.length - 1]++;
                assertThat(flow.optimum(new Grid(rows, columns, stones))).isEqualTo(rows + columns - 2);
            }
        }
    }

    @Test
    void anOptimumMayNeedMoreThan32Bits() {
        int[] stones = new int[100_000];
        stones[0] = stones.length;
        assertThat(flow.optimum(new Grid(1, stones.length, stones))).isEqualTo(4_999_950_000L);
    }
}
