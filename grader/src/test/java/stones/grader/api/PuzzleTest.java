package stones.grader.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PuzzleTest {
    @Test
    void gradesAsTheDocsShow() throws IOException {
        Puzzle puzzle = Puzzle.of(new int[][] {{1, 1, 0}, {1, 1, 1}, {1, 2, 1}});
        Grading grading = puzzle.grade("(2,1) -> (2,2) -> (2,1) -> (2,2) -> (1,2) -> (0,2)");
        assertThat(puzzle.optimum()).isEqualTo(3);
        assertThat(grading.verdict()).isEqualTo(Grading.Verdict.NOT_OPTIMAL);
        assertThat(grading.faultyMove()).hasValue(2);
        assertThat(grading.withoutSpoilers().toJson()).doesNotContain("3", "asted");
        assertThat(puzzle.grade(new ByteArrayInputStream(new byte[] {'3'}), Puzzle.Kind.SEQUENCE)
                        .verdict())
                .isEqualTo(Grading.Verdict.UNREADABLE);
    }

    @Test
    void refusesAnInvalidGrid() {
        assertThatThrownBy(() -> Puzzle.of(new int[][] {{2, 1}})).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Puzzle.parse("2 1"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("holds 3 stones");
    }
}
