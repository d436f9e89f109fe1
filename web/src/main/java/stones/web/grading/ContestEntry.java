package stones.web.grading;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** What one student has solved in a contest. It is given their answers in order, and keeps only the best one to each grid. */
public final class ContestEntry {
    private static final int MINUTES_PER_WRONG_TRY = 20;

    /** The minutes are those since the student's opening, with the penalty for their earlier wrong tries. */
    record Solve(Attempt attempt, long length, long minutes) {}

    private final Scoreboard.Scoring scoring;
    private final Instant opening;
    private final Map<Long, Solve> byRevision = new HashMap<>();
    private final Map<Long, Integer> wrongTriesByCase = new HashMap<>();
    private boolean hasAnswered;

    public ContestEntry(Scoreboard.Scoring scoring, Window window) {
        this.scoring = scoring;
        opening = window.start().orElse(window.opensAt());
    }

    public void add(SizedAttempt sent) {
        hasAnswered = true;
        Attempt attempt = sent.attempt();
        Long length = sent.size();
        if (!attempt.earnsCredit()) {
            return;
        }
        if (attempt.program() != null
                ? passesMore(attempt)
                : length != null && scoring.takesAsSolved(attempt.verdict())) {
            long minutes =
                    Math.max(0, Duration.between(opening, attempt.receivedAt()).toMinutes())
                            + (long) MINUTES_PER_WRONG_TRY * wrongTriesByCase.getOrDefault(attempt.caseId(), 0);
            byRevision.merge(
                    attempt.revisionId(),
                    new Solve(attempt, requireNonNullElse(length, 0L), minutes),
                    (old, next) -> attempt.program() != null || next.length < old.length ? next : old);
        } else if (attempt.usesAttempt() && attempt.isGraded()) {
            wrongTriesByCase.merge(attempt.caseId(), 1, Integer::sum);
        }
    }

    private boolean passesMore(Attempt program) {
        Solve best = byRevision.get(program.revisionId());
        return requireNonNull(program.program()).passed()
                > (best == null ? 0 : requireNonNull(best.attempt.program()).passed());
    }

    boolean hasAnswered() {
        return hasAnswered;
    }

    Collection<Solve> solves() {
        return byRevision.values();
    }
}
