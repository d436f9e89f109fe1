package stones.reference.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import stones.reference.Grid;

class SolutionTest {
    private static final Grid GRID = Grid.of(new int[] {3, 0}, new int[] {1, 0});
    private static final int[] RIGHT = {2, 0, 0, 0};
    private static final int[] DOWN = {0, 1, 0, 0};
    private static final int[] HEIGHTS = {2, 1, 1, 0};

    @Test
    void acceptsAFlowThatMeetsItsBound() {
        assertThat(new Solution(GRID, new Flow(RIGHT, DOWN), new Certificate(HEIGHTS)).optimum())
                .isEqualTo(3);
    }

    @Test
    void rejectsHeightsThatAreTooSteepOrTooFlat() {
        assertRejected(RIGHT, DOWN, new int[] {3, 3, 0, 0}, "too steep");
        assertRejected(RIGHT, DOWN, new int[] {Integer.MAX_VALUE, Integer.MIN_VALUE, 0, 0}, "too steep");
        assertRejected(RIGHT, DOWN, new int[] {1, 0, 0, 0}, "proven bound is 2");
    }

    @Test
    void rejectsAFlowThatLosesStonesLeavesTheGridOrWanders() {
        assertRejected(new int[] {1, 0, 0, 0}, DOWN, HEIGHTS, "does not leave one stone on (0,0)");
        assertRejected(new int[] {2, 1, 0, 0}, new int[4], HEIGHTS, "leaves the grid");
        assertRejected(new int[] {3, 0, -1, 0}, new int[] {-1, 2, 0, 0}, HEIGHTS, "takes 7 moves");
    }

    private static void assertRejected(int[] right, int[] down, int[] heights, String why) {
        assertThatThrownBy(() -> new Solution(GRID, new Flow(right, down), new Certificate(heights)))
                .isInstanceOf(ProofException.class)
                .hasMessageContaining(why);
    }
}
