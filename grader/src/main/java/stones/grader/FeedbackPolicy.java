package stones.grader;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides how much of what the grader knows a student may learn. */
public enum FeedbackPolicy {
    EVERYTHING(true, true),

    /** Shows the first wasted move and the likely misconception, but not the optimum. */
    COACHING(false, true),

    /** Shows the verdict and the illegal move, and nothing that only a solver could know. */
    VERDICT_ONLY(false, false);

    private final boolean optimum;
    private final boolean hints;

    FeedbackPolicy(boolean optimum, boolean hints) {
        this.optimum = optimum;
        this.hints = hints;
    }

    public boolean givesHints() {
        return hints;
    }

    @Nullable
    Long optimum(long value) {
        return optimum ? value : null;
    }

    <T> Optional<T> hints(Optional<T> value) {
        return hints ? value : Optional.empty();
    }
}
