package stones.web.grading;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import stones.grader.Outcome;

/**
 * What grading needs to know of a submission. The two flags say how a correction treated the answers to its grid.
 *
 * @param program null for an answer. A program's verdict says only whether it passed every group.
 */
public record Attempt(
        long id,
        long caseId,
        long revisionId,
        int revision,
        Instant receivedAt,
        Outcome verdict,
        boolean earnsCredit,
        boolean usesAttempt,
        @Nullable ProgramResult program) {
    /** An answer. */
    public Attempt(
            long id,
            long caseId,
            long revisionId,
            int revision,
            Instant receivedAt,
            Outcome verdict,
            boolean earnsCredit,
            boolean usesAttempt) {
        this(id, caseId, revisionId, revision, receivedAt, verdict, earnsCredit, usesAttempt, null);
    }

    /** A program has no verdict until it is judged. */
    public boolean isGraded() {
        return program == null || program.state() == JudgingState.JUDGED;
    }

    public boolean isInQueue() {
        return program != null && program.state().isInQueue();
    }

    public Attempt withCredit(boolean earns) {
        return earns == earnsCredit
                ? this
                : new Attempt(id, caseId, revisionId, revision, receivedAt, verdict, earns, usesAttempt, program);
    }
}
