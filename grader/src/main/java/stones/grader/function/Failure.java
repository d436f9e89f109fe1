package stones.grader.function;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.NoAnswer;
import stones.grader.Outcome;
import stones.grader.Verdict;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.testcases.file.TextReader;

/**
 * A grid on which a function is wrong. The JSON of this is public.
 *
 * @param verdict the name of a verdict, or of a {@link NoAnswer}
 * @param approach the id of a known wrong approach that gives the same answer
 * @param returned the function's answer, if it gave one
 */
public record Failure(
        Grid grid,
        long optimum,
        String verdict,
        String message,
        @Nullable String approach,
        @JsonIgnore @Nullable String returned,
        @JsonIgnore @Nullable Feedback feedback) {

    /** Returns nothing if the call gave the right answer. */
    public static Optional<Failure> of(Case against, CallResult result, Expect expect) {
        if (result instanceof CallResult.Returned returned) {
            byte[] answer = TextReader.encode(returned.text());
            // Hints take time, so they are worked out only for an answer that is wrong.
            if (new Grader(expect, FeedbackPolicy.VERDICT_ONLY).judge(against, answer) instanceof Verdict.Accepted) {
                return Optional.empty();
            }
            Feedback feedback = new Grader(expect, FeedbackPolicy.EVERYTHING).grade(against, answer);
            return Optional.of(wrongAnswer(against, returned.text(), feedback, expect));
        }
        NoAnswer kind = result instanceof CallResult.Crashed
                ? NoAnswer.CRASHED
                : result instanceof CallResult.TooLong ? NoAnswer.OUTPUT_LIMIT : NoAnswer.TIME_LIMIT;
        return Optional.of(new Failure(
                against.grid(), against.optimum(), kind.name(), describe(result, expect), null, null, null));
    }

    /** Says why a call gave no answer that can be read. */
    public static String describe(CallResult result, Expect expect) {
        if (result instanceof CallResult.Returned returned) {
            return "The function returned " + Words.line(returned.text(), 80)
                    + ". It must return "
                    + switch (expect) {
                        case COUNT -> "the number of moves.";
                        case SEQUENCE -> "the moves, as a list like [[0,0,0,1]].";
                        case EITHER -> "a count, or a list of moves like [[0,0,0,1]].";
                    };
        }
        if (result instanceof CallResult.Crashed crashed) {
            return SiteOnlyFeature.explain(crashed.details())
                    .orElse("The function crashed.\n" + crashed.details().stripTrailing());
        }
        return result instanceof CallResult.TooLong
                ? "The function returned or printed far more than any answer needs."
                : "The function did not return in time. It may loop for ever, or be far too slow.";
    }

    private static Failure wrongAnswer(Case against, String text, Feedback feedback, Expect expect) {
        String message = feedback.verdict() == Outcome.UNREADABLE
                ? describe(new CallResult.Returned(text), expect)
                : feedback.message();
        Long length = feedback.verdict() == Outcome.NOT_OPTIMAL ? feedback.moves() : feedback.count();
        Optional<WrongApproach> approach = Optional.ofNullable(length)
                .flatMap(moves -> WrongApproach.thatProduce(moves, against.grid()).stream()
                        .findFirst());
        if (feedback.verdict() == Outcome.NOT_OPTIMAL && approach.isPresent()) {
            message += " It is as long as if " + approach.get().description() + ".";
        }
        return new Failure(
                against.grid(),
                against.optimum(),
                feedback.verdict().name(),
                message,
                approach.map(WrongApproach::id).orElse(null),
                text,
                feedback);
    }
}
