package stones.grader;

import static java.nio.charset.StandardCharsets.UTF_8;

import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;

/** Solves grids and grades answers with full feedback. */
public final class GradingHelper {
    public static final Case FIRST_EXAMPLE =
            solved(Grid.of(new int[] {1, 1, 0}, new int[] {1, 1, 1}, new int[] {1, 2, 1}));
    public static final Grader GRADER = new Grader(Expect.EITHER, FeedbackPolicy.EVERYTHING);

    private GradingHelper() {}

    public static Case solved(Grid grid) {
        return new Case("test", "test", grid, FlowSolver.solve(grid).optimum());
    }

    public static Feedback grade(Case against, String answer) {
        return GRADER.grade(against, answer.getBytes(UTF_8));
    }
}
