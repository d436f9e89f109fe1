package stones.web.grading;

import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import stones.grader.Outcome;
import stones.grader.program.GroupVerdict;
import stones.grader.program.ProgramRules;

/**
 * What grading needs to know of a program's judging.
 *
 * @param verdicts by the group's name. There are none until it is judged, or if it does not compile.
 * @param passed the share of the points that the groups which it passed have
 * @param tooLong the share of those that it solved with too many moves
 */
public record ProgramResult(JudgingState state, Map<String, GroupVerdict> verdicts, double passed, double tooLong) {
    public static ProgramResult of(JudgingState state, Map<String, GroupVerdict> verdicts, ProgramRules rules) {
        return new ProgramResult(
                state,
                verdicts,
                rules.shareWith(GroupVerdict.ACCEPTED, verdicts).doubleValue() / 100,
                rules.shareWith(GroupVerdict.NOT_OPTIMAL, verdicts).doubleValue() / 100);
    }

    /** A program that does not compile uses no attempt, and neither does one that we failed to judge. */
    public Attempt asAttempt(long id, long caseId, long revisionId, Instant receivedAt) {
        boolean usesAttempt = state.isInQueue() || !verdicts.isEmpty();
        return new Attempt(
                id,
                caseId,
                revisionId,
                1,
                receivedAt,
                passed == 1 ? Outcome.ACCEPTED : Outcome.UNFINISHED,
                true,
                usesAttempt,
                this);
    }

    int groupsPassed() {
        return Collections.frequency(verdicts.values(), GroupVerdict.ACCEPTED);
    }
}
