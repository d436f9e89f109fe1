package stones.grader;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The gate between what the grader knows and what a student learns. */
public enum FeedbackPolicy {
    EVERYTHING(true, true),

    /** The wasted move and the likely misconception, but not the optimum. */
    COACHING(false, true),

    /** The verdict and the illegal move. Nothing that needs a solver to know. */
    VERDICT_ONLY(false, false);

    private final boolean optimum;
    private final boolean insight;

    FeedbackPolicy(boolean optimum, boolean insight) {
        this.optimum = optimum;
        this.insight = insight;
    }

    public boolean givesHints() {
        return insight;
    }

    @Nullable
    Long optimum(long value) {
        return optimum ? value : null;
    }

    <T> Optional<T> insight(Optional<T> value) {
        return insight ? value : Optional.empty();
    }
}
