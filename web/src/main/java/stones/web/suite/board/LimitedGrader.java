package stones.web.suite.board;

import java.util.Optional;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.Verdict;
import stones.grader.answer.Expect;
import stones.grader.teach.Hint;
import stones.grader.teach.Lesson;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;

/** The grader and the solver under the server's limits. Each method first reserves room for its work with the permit. */
public record LimitedGrader(WorkPermit permit) {
    public static final int MAX_ANSWER_BYTES = 16 * Limits.MIB;
    public static final int MAX_MOVES = 500_000;

    public static boolean hasTooManyMoves(long optimum) {
        return optimum > MAX_MOVES;
    }

    /** A case that needs too many moves takes counts only. */
    public static Expect expectFor(Case against, Expect asked) {
        return hasTooManyMoves(against.optimum()) ? Expect.COUNT : asked;
    }

    public Feedback grade(Case against, Expect expect, FeedbackPolicy policy, RawAnswer answer) {
        return judge(against, expect, policy, answer).tell(policy);
    }

    /** The verdict can later be told under this policy, or under a stricter one. */
    public Verdict judge(Case against, Expect expect, FeedbackPolicy policy, RawAnswer answer) {
        if (answer.bytes().length > MAX_ANSWER_BYTES) {
            throw Refusal.tooLarge("The answer is past the limit of " + MAX_ANSWER_BYTES / Limits.MIB + " MiB.");
        }
        permit.reserve(answer.bytes().length);
        permit.reserveCells(against.grid().cells());
        if (policy.givesHints()) {
            permit.reserveForSolving(against.grid().cells());
        }
        return new Grader(expectFor(against, expect), policy)
                .withNotation(answer.notation())
                .judge(against, answer.bytes());
    }

    /** Checks only format and legality, and returns the fault if there is one. */
    public Optional<Feedback> checkWithoutSolving(Case against, Expect expect, RawAnswer answer) {
        return new Grader(expectFor(against, expect), FeedbackPolicy.VERDICT_ONLY)
                .withNotation(answer.notation())
                .checkWithoutSolving(against.grid(), answer.bytes());
    }

    /** Also reserves room for the moves, if they are few enough for a reply. */
    public Solution solve(Grid grid) {
        permit.reserveForSolving(grid.cells());
        Solution solution = FlowSolver.solve(grid, permit::checkpoint);
        permit.reserve(hasTooManyMoves(solution.optimum()) ? 0 : 2 * solution.optimum());
        return solution;
    }

    public Case solveAsCase(Grid grid) {
        return new Case("grid", "Your grid", grid, solve(grid).optimum());
    }

    /** Responds to a button, as far as the board allows. */
    Board.Result respond(Board.Button button, Case shown, Board board, RawAnswer answer) {
        RawAnswer played = answer.onBoard(shown::grid);
        if (button == Board.Button.CHECK && board.mode() == Board.Mode.GRADED) {
            return checkWithoutSolving(shown, board.expect(), played)
                    .map(Board.Result::of)
                    .orElse(
                            Board.Result.remark(
                                    "This can be read, and breaks no rule. It is not submitted, and this says nothing of whether it is the fewest."));
        }
        if (button == Board.Button.CHECK && board.mode() == Board.Mode.WORKBENCH && !board.aids()) {
            return Board.Result.of(grade(shown, board.expect(), FeedbackPolicy.VERDICT_ONLY, played));
        }
        board.requireAids();
        permit.reserveForSolving(shown.grid().cells());
        return switch (button) {
            case CHECK -> Board.Result.of(grade(shown, board.expect(), FeedbackPolicy.EVERYTHING, played));
            case HINT -> new Board.Result(null, Hint.after(shown, answer.text(), MAX_MOVES), null, null);
            case SOLUTION, PROOF -> new Board.Result(null, null, Lesson.of(solve(shown.grid()), MAX_MOVES), null);
        };
    }
}
