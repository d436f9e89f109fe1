package stones.grader;

import java.util.List;
import java.util.Optional;
import stones.grader.replay.Numbering;
import stones.grader.replay.Simulator;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.wrong.WrongApproach;

/** Everything that the grader knows about one answer. {@link #tell} reduces it to what a policy allows. */
public sealed interface Verdict {
    Feedback tell(FeedbackPolicy policy);

    record Accepted(long optimum, boolean sequence) implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            // The length of an accepted sequence is the optimum, so the two are withheld together.
            Long fewest = policy.optimum(optimum);
            return Feedback.ofMoves(
                    Outcome.ACCEPTED, Messages.accepted(sequence, fewest), sequence ? fewest : null, fewest, null);
        }
    }

    record WrongCount(long count, long optimum, List<WrongApproach> likelyCauses) implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            Long fewest = policy.optimum(optimum);
            List<WrongApproach> causes = policy.hints(Optional.of(likelyCauses)).orElse(List.of());
            return Feedback.ofCount(Outcome.WRONG_COUNT, Messages.wrongCount(count, fewest, causes), count, fewest);
        }
    }

    record IllegalMove(
            Simulator.Violation violation, Size size, Numbering numbering, Optional<Numbering> otherNumbering)
            implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            String message = Messages.illegalMove(violation, size, numbering)
                    + Messages.otherNumbering(numbering, otherNumbering);
            return Feedback.ofIllegalMove(message, violation.number(), violation.reason());
        }
    }

    record Unfinished(long moves, Grid position, Numbering numbering, Optional<Numbering> otherNumbering)
            implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            String message = Messages.unfinished(moves, position, numbering)
                    + Messages.otherNumbering(numbering, otherNumbering);
            return Feedback.ofMoves(Outcome.UNFINISHED, message, moves, null, null);
        }
    }

    record NotOptimal(long moves, long optimum, Optional<Long> firstWastedMove) implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            Long fewest = policy.optimum(optimum);
            Long wasted = policy.hints(firstWastedMove).orElse(null);
            return Feedback.ofMoves(
                    Outcome.NOT_OPTIMAL, Messages.notOptimal(moves, fewest, wasted), moves, fewest, wasted);
        }
    }

    record Unreadable(long line, long column, String cause) implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            return Feedback.ofUnreadable("Line " + line + ", column " + column + ": " + cause, line, column);
        }
    }
}
