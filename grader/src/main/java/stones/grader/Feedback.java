package stones.grader;

import org.jspecify.annotations.Nullable;
import stones.grader.replay.Reason;

/** What a student is told about a verdict. Its JSON is public. A field is null if it does not apply or is withheld. */
public record Feedback(
        Outcome verdict,
        String message,
        @Nullable Long count,
        @Nullable Long moves,
        @Nullable Long optimum,
        @Nullable Long firstWastedMove,
        @Nullable Long move,
        @Nullable Reason reason,
        @Nullable Long line,
        @Nullable Long column) {

    static Feedback ofCount(Outcome verdict, String message, @Nullable Long count, @Nullable Long optimum) {
        return new Feedback(verdict, message, count, null, optimum, null, null, null, null, null);
    }

    static Feedback ofMoves(
            Outcome verdict, String message, @Nullable Long moves, @Nullable Long optimum, @Nullable Long wasted) {
        return new Feedback(verdict, message, null, moves, optimum, wasted, null, null, null, null);
    }

    static Feedback ofIllegalMove(String message, long move, Reason reason) {
        return new Feedback(Outcome.ILLEGAL_MOVE, message, null, null, null, null, move, reason, null, null);
    }

    static Feedback ofUnreadable(String message, long line, long column) {
        return new Feedback(Outcome.UNREADABLE, message, null, null, null, null, null, null, line, column);
    }

    public boolean accepted() {
        return verdict == Outcome.ACCEPTED;
    }
}
