package stones.web.submission.code;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.answer.Expect;
import stones.grader.teach.Lesson;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;
import stones.testcases.file.TextReader;
import stones.web.suite.board.Board;
import stones.web.suite.board.LimitedGrader;
import stones.web.suite.board.RawAnswer;

/** The board under a grid on which a function fails. */
public final class FailureBoard {
    private static final Grader GRADER = new Grader(Expect.EITHER, FeedbackPolicy.EVERYTHING);

    private FailureBoard() {}

    /** It replays the function's own moves if it returned any, and otherwise an optimal solution. */
    public static Board of(Grid grid, long optimum, @Nullable String returned) {
        Case failed = new Case("grid", "grid", grid, optimum);
        Board board = Board.of(Board.Mode.REPLAY, failed, Expect.EITHER, "/code", "", false, Map.of());
        Feedback feedback = returned == null ? null : GRADER.grade(failed, TextReader.encode(returned));
        if (feedback != null && !feedback.accepted() && (feedback.moves() != null || feedback.move() != null)) {
            return board.showing(RawAnswer.typed(requireNonNull(returned)), Board.Result.of(feedback));
        }
        return board.showing(
                RawAnswer.typed(Lesson.of(FlowSolver.solve(grid), LimitedGrader.MAX_MOVES)
                        .moves()),
                Board.Result.remark(
                        "Your function fails on this grid. These moves are the judge's own: step through them to see the optimum."));
    }
}
