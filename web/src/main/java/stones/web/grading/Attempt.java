package stones.web.grading;

import java.time.Instant;
import stones.grader.Outcome;

/** What grading needs to know of a submission. The two flags say how a correction treated the answers to its grid. */
public record Attempt(
        long id,
        long caseId,
        long revisionId,
        int revision,
        Instant receivedAt,
        Outcome verdict,
        boolean earnsCredit,
        boolean usesAttempt) {

    public Attempt withCredit(boolean earns) {
        return earns == earnsCredit
                ? this
                : new Attempt(id, caseId, revisionId, revision, receivedAt, verdict, earns, usesAttempt);
    }
}
