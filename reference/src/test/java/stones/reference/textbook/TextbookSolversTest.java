package stones.reference.textbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static stones.reference.GridHelper.randomGrid;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import stones.reference.Grid;
import stones.reference.GridTooLargeException;
import stones.reference.Grids;
import stones.reference.Size;
import stones.reference.Solver;

class TextbookSolversTest {
    private static final List<Grid> CLASSIC = Grids.all(new Size(3, 3));

    private final Solver search = new BreadthFirstSolver();
    private final Solver bitmask = new BitmaskSolver();
    private final Solver permutation = new PermutationSolver();

    @Test
    void permutationSearchAgreesOnASample() {
        for (int i = 0; i < CLASSIC.size(); i += 11) {
            assertThat(permutation.optimum(CLASSIC.get(i))).isEqualTo(search.optimum(CLASSIC.get(i)));
        }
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
}
