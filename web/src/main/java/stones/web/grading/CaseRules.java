package stones.web.grading;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import stones.grader.FeedbackPolicy;

/**
 * What one student may do and may learn on one case. Every verdict and solution that reaches a student passes here.
 *
 * @param tallies the student's answers to this case, on any of its revisions. A revision may have several.
 * @param showsEverything true once results are out for this student, and for staff
 */
public record CaseRules(
        AssignmentRules rules,
        Window window,
        AssignmentCase assignmentCase,
        List<Tally> tallies,
        boolean showsEverything,
        Instant now) {
    /** Also where the attempts have no limit, so that a script in a loop cannot make pages and gradebooks slow. */
    static final int MAX_ANSWERS = 1000;

    /** Empty if there is no limit. It never depends on a verdict, so it cannot give one away. */
    public Optional<Integer> attemptsLeft() {
        long used = tallies.stream()
                .filter(Tally::usesAttempts)
                .mapToLong(Tally::answers)
                .sum();
        return window.attempts() == 0 ? Optional.empty() : Optional.of((int) Math.max(0, window.attempts() - used));
    }

    /** Empty if an answer would be taken now. */
    public Optional<Obstacle> obstacle() {
        Optional<Obstacle> ofWindow = window.obstacle(now);
        if (ofWindow.isPresent()) {
            return ofWindow;
        }
        if (assignmentCase.voided()) {
            return Optional.of(Obstacle.VOIDED);
        }
        if (attemptsLeft().equals(Optional.of(0))) {
            return Optional.of(Obstacle.NO_ATTEMPTS_LEFT);
        }
        return tallies.stream().mapToLong(Tally::answers).sum() < MAX_ANSWERS
                ? Optional.empty()
                : Optional.of(Obstacle.TOO_MANY_ANSWERS);
    }

    /** How much of a verdict on this revision may be told. Empty where the student gets only a receipt. */
    public Optional<FeedbackPolicy> feedbackPolicy(long revisionId) {
        boolean everything = showsEverySolution() || (hasFullFeedback() && hasSolved(revisionId));
        return everything
                ? Optional.of(FeedbackPolicy.EVERYTHING)
                : rules.settings().feedback().policy();
    }

    public boolean showsSolution(long revisionId) {
        return feedbackPolicy(revisionId).equals(Optional.of(FeedbackPolicy.EVERYTHING));
    }

    /** The rules as they stand once this attempt is stored. */
    public CaseRules after(Attempt attempt) {
        List<Tally> all =
                Stream.concat(tallies.stream(), Stream.of(Tally.of(attempt))).toList();
        return new CaseRules(rules, window, assignmentCase, all, showsEverything, now);
    }

    boolean showsEverySolution() {
        return showsEverything || (hasFullFeedback() && isOver());
    }

    /** Where an instructor holds the results back, or others sit later, the closing time shows no solution either. */
    private boolean isOver() {
        return (window.hasClosed(now) && rules.settings().release() == ReleaseMode.AUTO && !rules.isStaggered())
                || attemptsLeft().equals(Optional.of(0));
    }

    private boolean hasFullFeedback() {
        return rules.settings().feedback() == FeedbackLevel.FULL;
    }

    boolean hasSolved(long revisionId) {
        return tallies.stream().anyMatch(each -> each.revisionId() == revisionId && each.solved());
    }
}
