package stones.web.board;

import java.util.Optional;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.Verdict;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.web.http.Refusal;
import stones.web.load.Turn;

/** The grader and the solver under the server's limits. Small work runs at once, and large work takes turns. */
public final class Judge {
    public static final int MAX_ANSWER_BYTES = 16 * Limits.MIB;
    public static final int MAX_MOVES = 500_000;

    private static final int SMALL_CELLS = 1000;

    private Judge() {}

    /** A case that needs too many moves takes counts only. */
    public static Expect expectFor(Case against, Expect asked) {
        return against.optimum() > MAX_MOVES ? Expect.COUNT : asked;
    }

    public static Feedback grade(Case against, Expect expect, FeedbackPolicy policy, byte[] answer) {
        return judge(against, expect, policy, answer).tell(policy);
    }

    public static Verdict judge(Case against, Expect expect, FeedbackPolicy policy, byte[] answer) {
        if (answer.length > MAX_ANSWER_BYTES) {
            throw new Refusal(413, "The answer is past the limit of " + MAX_ANSWER_BYTES / Limits.MIB + " MiB.");
        }
        Turn.require(answer.length);
        Turn.requireCells(against.grid().cells());
        if (policy.givesHints()) {
            awaitSolver(against.grid().cells());
        }
        return new Grader(expectFor(against, expect), policy).judge(against, answer);
    }

    /** Format and legality, without the solver. */
    public static Optional<Feedback> rehearse(Case against, Expect expect, byte[] answer) {
        return new Grader(expectFor(against, expect), FeedbackPolicy.VERDICT_ONLY)
                .checkWithoutSolving(against.grid(), answer);
    }

    /** With room for its moves, where a reply may hold them. */
    public static Solution solve(Grid grid) {
        awaitSolver(grid.cells());
        Solution solution = FlowSolver.solve(grid);
        Turn.require(solution.optimum() > MAX_MOVES ? 0 : 2 * solution.optimum());
        return solution;
    }

    public static Case asCase(Grid grid) {
        return new Case("grid", "Your grid", grid, solve(grid).optimum());
    }

    static Hint hint(Case against, byte[] answer) {
        awaitSolver(against.grid().cells());
        return Hint.after(against, answer);
    }

    /** Waits for a turn, if solving so many cells takes one. */
    public static void awaitSolver(long cells) {
        Turn.requireCells(cells);
        if (cells > SMALL_CELLS) {
            Turn.requireHeavy();
        }
    }
}
