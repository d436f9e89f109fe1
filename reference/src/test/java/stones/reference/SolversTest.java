package stones.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import stones.reference.flow.FlowSolver;
import stones.reference.textbook.BitmaskSolver;
import stones.reference.textbook.BreadthFirstSolver;
import stones.reference.textbook.PermutationSolver;

class SolversTest {
    private static final List<Grid> CLASSIC = Grids.all(new Size(3, 3));

    private final Solver flow = new FlowSolver();
    private final Solver search = new BreadthFirstSolver();
    private final Solver bitmask = new BitmaskSolver();
    private final Solver permutation = new PermutationSolver();

    @Test
    void agreeOnEveryGridOfThreeByThree() {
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
    void permutationSearchAgreesOnASample() {
        for (int i = 0; i < CLASSIC.size(); i += 11) {
            assertThat(permutation.optimum(CLASSIC.get(i))).isEqualTo(search.optimum(CLASSIC.get(i)));
        }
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
    void anOptimumMayNeedMoreThan32Bits() {
        int[] stones = new int[100_000];
        stones[0] = stones.length;
        assertThat(flow.optimum(new Grid(1, stones.length, stones))).isEqualTo(4_999_950_000L);
    }

    @Test
    void theTextbookMethodsRefuseALargeGrid() {
        Grid large = randomGrid(new Random(4), 10, 10);
        for (Solver solver : List.of(search, bitmask, permutation)) {
            assertThatThrownBy(() -> solver.optimum(large))
                    .isInstanceOf(GridTooLargeException.class)
                    .hasMessageContaining("takes grids of up to");
        }
    }

    /** From evenly scattered to a single pile. */
    private static Grid randomGrid(Random random, int rows, int columns) {
        int[] stones = new int[rows * columns];
        int[] piles = random.ints(random.nextBoolean() ? 4L * stones.length : 1 + random.nextInt(9), 0, stones.length)
                .toArray();
        for (int stone = 0; stone < stones.length; stone++) {
            stones[piles[random.nextInt(piles.length)]]++;
        }
        return new Grid(rows, columns, stones);
    }

    private static Grid transposed(Grid grid) {
        int[] stones = new int[grid.cells()];
        Arrays.setAll(stones, cell -> grid.stones(cell % grid.rows(), cell / grid.rows()));
        return new Grid(grid.columns(), grid.rows(), stones);
    }
}
