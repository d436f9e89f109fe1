package stones.grader;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import stones.grader.answer.Answer;
import stones.grader.answer.AnswerReader;
import stones.grader.answer.Expect;
import stones.grader.answer.UnreadableException;
import stones.grader.replay.Numbering;
import stones.grader.replay.Replay;
import stones.grader.replay.Simulator;
import stones.grader.replay.WastedMoveFinder;
import stones.reference.Grid;
import stones.reference.MoveSink;
import stones.reference.proof.ProofException;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;

/** Grades answers. The pages, the API, the commands and the checkers all come here, so they cannot disagree. */
public record Grader(Expect expect, FeedbackPolicy policy, Numbering numbering, Answer.Notation notation) {
    private static final MoveSink IGNORE_MOVES = (fromRow, fromColumn, toRow, toColumn) -> {};

    public Grader(Expect expect, FeedbackPolicy policy) {
        this(expect, policy, Numbering.FROM_ZERO);
    }

    public Grader(Expect expect, FeedbackPolicy policy, Numbering numbering) {
        this(expect, policy, numbering, AnswerReader::read);
    }

    public Feedback grade(Case against, byte[] answer) {
        return judge(against, answer).tell(policy);
    }

    /**
     * Returns the verdict, for a caller that applies a policy later. The verdict holds hints only if this grader's
     * policy gives them, because they take time to compute.
     */
    public Verdict judge(Case against, byte[] answer) {
        try {
            return judge(against.grid(), against.optimum(), new ByteArrayInputStream(answer));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Throws {@link ProofException} if a legal sequence beats the given optimum. */
    public Feedback grade(Grid grid, long optimum, InputStream answer) throws IOException {
        return judge(grid, optimum, answer).tell(policy);
    }

    /** Checks the format and the rules. Returns nothing if the answer is a count, or if its moves solve the grid. */
    public Optional<Feedback> checkWithoutSolving(Grid grid, byte[] answer) {
        Replay replay = new Replay(grid, numbering, IGNORE_MOVES);
        try {
            return notation.read(new ByteArrayInputStream(answer), expect, replay) instanceof Answer.Count
                    ? Optional.empty()
                    : ruleFailure(grid, replay).map(verdict -> verdict.tell(policy));
        } catch (UnreadableException e) {
            return Optional.of(unreadable(e).tell(policy));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Verdict judge(Grid grid, long optimum, InputStream answer) throws IOException {

        boolean findWaste = policy.givesHints() && grid.cells() <= WastedMoveFinder.MAX_CELLS;
        WastedMoveFinder wasteFinder = new WastedMoveFinder(grid, optimum);
        Replay replay = new Replay(grid, numbering, findWaste ? wasteFinder : IGNORE_MOVES);
        try {
            if (notation.read(answer, expect, replay) instanceof Answer.Count count) {

                return count.count() == optimum
                        ? new Verdict.Accepted(optimum, false)
                        : new Verdict.WrongCount(
                                count.count(),
                                optimum,
                                policy.givesHints() ? WrongApproach.thatProduce(count.count(), grid) : List.of());
            }
        } catch (UnreadableException e) {
            return unreadable(e);
        }
        Optional<Verdict> ruleFailure = ruleFailure(grid, replay);
        if (ruleFailure.isPresent()) {
            return ruleFailure.get();
        }
        long moves = replay.simulator().played();

        if (moves < optimum) {
            throw new ProofException(
                    "a legal sequence of " + moves + " moves beats the supposed optimum of " + optimum);
        }
        return moves == optimum
                ? new Verdict.Accepted(optimum, true)
                : new Verdict.NotOptimal(
                        moves,
                        optimum,
                        findWaste ? Optional.of(wasteFinder.find().orElseThrow()) : Optional.empty());
    }

    private Optional<Verdict> ruleFailure(Grid grid, Replay replay) {
        Simulator simulator = replay.simulator();
        Simulator.Violation violation = simulator.violation();
        if (violation != null) {
            return Optional.of(
                    new Verdict.IllegalMove(violation, grid.size(), numbering, replay.otherNumberingThatSolves()));
        }
        return simulator.isSolved()
                ? Optional.empty()
                : Optional.of(new Verdict.Unfinished(
                        simulator.played(), simulator.position(), numbering, replay.otherNumberingThatSolves()));
    }

    private static Verdict unreadable(UnreadableException e) {
        return new Verdict.Unreadable(e.line(), e.column(), e.explanation());
    }

    public Grader withNotation(Answer.Notation other) {
        return new Grader(expect, policy, numbering, other);
    }
}
