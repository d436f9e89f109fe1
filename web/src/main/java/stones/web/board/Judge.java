package stones.web.board;

import java.util.Optional;
import java.util.function.Supplier;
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
import stones.web.http.Bound;
import stones.web.http.Refusal;

/** The grader and the solver under the server's limits. Small work runs at once, and large work takes turns. */
public final class Judge {
    public static final int MAX_ANSWER_BYTES = 16 * Limits.MIB;
    public static final int MAX_MOVES = 500_000;

    private static final int SMALL_CELLS = 1000;
    private static final int SMALL_BYTES = 100_000;

    private final Bound bound;

    public Judge(Bound bound) {
        this.bound = bound;
    }

    /** A case that needs too many moves takes counts only. */
    public static Expect expectFor(Case against, Expect asked) {
        return against.optimum() > MAX_MOVES ? Expect.COUNT : asked;
    }

    public Feedback grade(Case against, Expect expect, FeedbackPolicy policy, byte[] answer) {
        return judge(against, expect, policy, answer).tell(policy);
    }

    public Verdict judge(Case against, Expect expect, FeedbackPolicy policy, byte[] answer) {
        if (answer.length > MAX_ANSWER_BYTES) {
            throw new Refusal(413, "The answer is past the limit of " + MAX_ANSWER_BYTES / Limits.MIB + " MiB.");
        }
        boolean large = answer.length > SMALL_BYTES
                || (policy.givesInsight() && against.grid().cells() > SMALL_CELLS);
        return run(large, () -> new Grader(expectFor(against, expect), policy).judge(against, answer));
    }

    /** Format and legality, without the solver. */
    public Optional<Feedback> rehearse(Case against, Expect expect, byte[] answer) {
        return run(
                answer.length > SMALL_BYTES,
                () -> new Grader(expectFor(against, expect), FeedbackPolicy.VERDICT_ONLY)
                        .rehearse(against.grid(), answer));
    }

    public Solution solve(Grid grid) {
        return run(grid.cells() > SMALL_CELLS, () -> FlowSolver.solve(grid));
    }

    public Case asCase(Grid grid) {
        return new Case("grid", "Your grid", grid, solve(grid).optimum());
    }

    Hint hint(Case against, byte[] answer) {
        return run(
                against.grid().cells() > SMALL_CELLS || answer.length > SMALL_BYTES, () -> Hint.after(against, answer));
    }

    Transcript read(byte[] answer) {
        return run(answer.length > SMALL_BYTES, () -> Transcript.of(answer));
    }

    public <T> T run(boolean large, Supplier<T> work) {
        return large ? bound.run(work) : work.get();
    }
}
