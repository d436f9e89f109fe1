package stones.testcases.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.reference.Size;
import stones.reference.wrong.WrongApproach;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Parallel;
import stones.testcases.report.Report;

class FamilyTest {
    /** Instructors keep seeds instead of files, so these grids must never change. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SCATTER | [[0,0,3,0],[0,4,0,0],[2,0,1,2]]
            CORNER | [[0,0,0,12],[0,0,0,0],[0,0,0,0]]
            PILES | [[0,0,5,0],[0,0,4,3],[0,0,0,0]]
            HALF | [[0,0,2,2],[0,0,2,2],[0,0,2,2]]
            BLOBS | [[0,0,0,0],[2,2,0,1],[1,1,4,1]]
            TRAPS | [[0,0,3,0],[1,0,1,1],[2,0,4,0]]
            """)
    void aSeedAlwaysGivesTheSameGrids(Family family, String second) {
        assertThat(family.grids(new Size(3, 4), 2, 42).get(1)).hasToString(second);
    }

    @Test
    void trapsDefeatEveryGreedyApproach() {
        for (Case trap : Report.of(Family.TRAPS.generate(new Size(3, 3), 20, 1), Parallel.alone())
                .cases()) {
            assertThat(Arrays.stream(WrongApproach.values()).filter(WrongApproach::isGreedy))
                    .allMatch(greedy -> greedy.programs().get(0).count(trap.grid()) > trap.optimum());
        }
    }

    @ParameterizedTest
    @CsvSource({"SCATTER, 0", "SCATTER, 8", "PILES, 2", "BLOBS, 5", "TRAPS, 4", "ALL, 7"})
    void theNumberOfEmptyCellsCanBeFixed(Family family, int emptyCells) {
        assertThat(family.grids(new Size(3, 3), 20, 1, emptyCells))
                .hasSizeGreaterThanOrEqualTo(20)
                .allMatch(grid -> grid.emptyCount() == emptyCells);
    }

    @Test
    void allHoldsEveryGridOfItsSize() {
        assertThat(new HashSet<>(Family.ALL.grids(new Size(3, 3), 1, 1))).hasSize(24_310);
    }

    @Test
    void refusesASizeThatHasNoTraps() {
        assertThatThrownBy(() -> Family.TRAPS.grids(new Size(1, 2), 1, 1)).isInstanceOf(BadInputException.class);
    }
}
