package stones.grader;

import java.util.List;
import java.util.Optional;
import stones.grader.replay.Numbering;
import stones.grader.replay.Simulator;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.wrong.WrongApproach;

/** All that the grader knows about one answer. Each kind builds its message from what the policy lets through. */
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

    record WrongCount(long count, long optimum, List<WrongApproach> suspects) implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            Long fewest = policy.optimum(optimum);
            List<WrongApproach> causes = policy.insight(Optional.of(suspects)).orElse(List.of());
            return Feedback.ofCount(Outcome.WRONG_COUNT, Messages.wrongCount(count, fewest, causes), count, fewest);
        }
    }

    record IllegalMove(Simulator.Violation violation, Size size, Numbering numbering, Optional<Numbering> lookalike)
            implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            String message =
                    Messages.illegalMove(violation, size, numbering) + Messages.lookalike(numbering, lookalike);
            return Feedback.ofIllegalMove(message, violation.number(), violation.reason());
        }
    }

    record Unfinished(long moves, Grid position, Numbering numbering, Optional<Numbering> lookalike)
            implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            String message = Messages.unfinished(moves, position, numbering) + Messages.lookalike(numbering, lookalike);
            return Feedback.ofMoves(Outcome.UNFINISHED, message, moves, null, null);
        }
    }

    record NotOptimal(long moves, long optimum, Optional<Long> firstWastedMove) implements Verdict {
        @Override
        public Feedback tell(FeedbackPolicy policy) {
            Long fewest = policy.optimum(optimum);
            Long wasted = policy.insight(firstWastedMove).orElse(null);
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
