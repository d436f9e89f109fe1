package stones.grader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.ProofException;
import stones.reference.proof.Solution;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.generate.Family;

class GraderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 1 0 2\\n0 1 0 0               | Move 2 takes a stone from (0,1), which is empty.
            2 1 1 2                         | Move 1 goes from (2,1) to (1,2), and those cells do not share a side.
            2 1 2 2\\n2 2 1 2               | After 2 moves the grid is not solved: (0,2) is empty and (1,2) holds 2 stones.
            3 2 3 3\\n3 3 2 3\\n2 3 1 3     | would solve the grid if rows and columns were numbered from 1.
            1 2 2 2\\n2 2 2 1\\n2 1 2 0     | would solve the grid if cells were read column first.
            1 2 R\\n2 2 U\\n2 1 U           | would solve the grid if cells were read column first.
            4\\n2 1 2 2                     | The answer says 4 moves here, but lists 1.
            2                               | 2 is what comes out if stones may move diagonally.
            Move 2 stones from 2,1 to 2,2   | A move carries one stone.
            1,000                           | without a comma
            """)
    void explainsEachVerdict(String answer, String message) {
        assertThat(GradingHelper.grade(GradingHelper.FIRST_EXAMPLE, answer.translateEscapes())
                        .message())
                .contains(message);
    }

    @Test
    void acceptsTheSolversSequenceOnEveryGridOfThreeByThreeAndOnLargerOnes() throws IOException {
        List<Grid> grids = new ArrayList<>(Grids.all(new Size(3, 3)));
        Random random = new Random(1);
        for (int i = 0; i < 100; i++) {
            Size size = i % 2 == 0
                    ? new Size(1 + random.nextInt(30), 1 + random.nextInt(30))
                    : new Size(1 + random.nextInt(200), 1 + random.nextInt(3));
            grids.addAll(Family.values()[i % 5].grids(size, 1, i));
        }
        for (Grid grid : grids) {
            Solution solution = FlowSolver.solve(grid);
            StringBuilder answer = new StringBuilder(solution.optimum() + "\n");
            SolutionWriter.lines(solution, answer);
            Grader grader = new Grader(Expect.SEQUENCE, FeedbackPolicy.EVERYTHING);
            assertThat(grader.grade(
                                    new Case("t", "t", grid, solution.optimum()),
                                    answer.toString().getBytes(UTF_8))
                            .accepted())
                    .as("%s", grid)
                    .isTrue();
        }
    }

    @Test
    void aPolicyWithholdsFieldsAndTheirWords() throws IOException {
        Case corner = GradingHelper.solved(Grid.of(new int[] {9, 0, 0}, new int[3], new int[3]));
        StringBuilder best = new StringBuilder();
        SolutionWriter.lines(FlowSolver.solve(corner.grid()), best);
        for (String answer : List.of("18", "8", best.toString(), best + "0 0 0 1\n0 1 0 0\n")) {
            byte[] bytes = answer.getBytes(UTF_8);
            assertThat(Json.text(new Grader(Expect.EITHER, FeedbackPolicy.EVERYTHING).grade(corner, bytes)))
                    .contains("\"optimum\":18");
            assertThat(Json.text(new Grader(Expect.EITHER, FeedbackPolicy.COACHING).grade(corner, bytes)))
                    .doesNotContain("18");
            assertThat(Json.text(new Grader(Expect.EITHER, FeedbackPolicy.VERDICT_ONLY).grade(corner, bytes)))
                    .doesNotContain("18", "19", "asted", "cause");
        }
    }

    @Test
    void aSequenceThatBeatsTheOptimumIsOurFault() {
        Case wrong = new Case("t", "t", Grid.of(new int[] {2, 0}), 3);
        assertThatThrownBy(() -> GradingHelper.grade(wrong, "0 0 0 1")).isInstanceOf(ProofException.class);
    }
}
