package stones.web.board;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.testcases.Case;

/**
 * A board on a page.
 *
 * @param action where its form posts
 * @param key under which the browser keeps what was typed
 * @param hidden the fields that its form carries along
 */
public record Board(
        Grid grid,
        Expect expect,
        String action,
        String key,
        Mode mode,
        boolean aids,
        Map<String, String> hidden,
        String answer,
        Result result) {
    /** Past this, a grid is a heat map. */
    public static final int MAX_DRAWN_SIDE = 30;

    public enum Mode {
        /** Checked at once, as often as one likes. */
        PRACTICE,

        /** Sent for a grade, with a free check of format and legality. */
        GRADED,

        /** Nothing can be sent. */
        REPLAY
    }

    /** What the server has to say to the last button pressed. The page's script gets the same as JSON. */
    public record Result(
            @Nullable Feedback feedback,
            @Nullable Hint hint,
            @Nullable Lesson lesson,
            @Nullable String remark) {
        public static final Result NONE = new Result(null, null, null, null);

        public static Result of(Feedback feedback) {
            return new Result(feedback, null, null, null);
        }

        public static Result remark(String remark) {
            return new Result(null, null, null, remark);
        }
    }

    public static Board practice(Case shown, String action, String key, Map<String, String> hidden) {
        return new Board(
                shown.grid(),
                Judge.expectFor(shown, Expect.EITHER),
                action,
                key,
                Mode.PRACTICE,
                true,
                hidden,
                "",
                Result.NONE);
    }

    public Board showing(String newAnswer, Result newResult) {
        return new Board(grid, expect, action, key, mode, aids, hidden, newAnswer, newResult);
    }

    public boolean isDrawn() {
        return grid.rows() <= MAX_DRAWN_SIDE && grid.columns() <= MAX_DRAWN_SIDE;
    }
}
