package stones.web.grading;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;

/**
 * An assignment's settings, under the names that the API uses.
 *
 * @param closesAt null to close when it is due
 * @param attempts per case; 0 means no limit
 * @param asksForSource whether students are told to send their program with their answers. No grade depends on it.
 * @param minutes how long each student has from pressing Start, or null if the assignment is not timed
 * @param freezeAt after which the scoreboard hides others' results from students
 */
public record AssignmentSettings(
        String title,
        String instructions,
        Expect expect,
        double points,
        Instant opensAt,
        @Nullable Instant dueAt,
        @Nullable Instant closesAt,
        double latePenaltyPerDay,
        int attempts,
        double partialCredit,
        FeedbackLevel feedback,
        ReleaseMode release,
        boolean asksForSource,
        @Nullable Integer minutes,
        boolean scoreboard,
        @Nullable Instant freezeAt) {
    /** What a new assignment has unless it is given something else. */
    public static AssignmentSettings usual(String title, Expect expect, Instant opensAt, boolean takesPrograms) {
        int attempts = takesPrograms ? 20 : expect == Expect.SEQUENCE ? 0 : 3;
        return new AssignmentSettings(
                title,
                "",
                expect,
                100,
                opensAt,
                null,
                null,
                0,
                attempts,
                0,
                // A program's counterexample is a public grid, so it gives no answer away.
                takesPrograms ? FeedbackLevel.FULL : FeedbackLevel.VERDICT,
                ReleaseMode.AUTO,
                false,
                null,
                false,
                null);
    }

    /** The last moment for an answer without an extension, or null if only a release closes the assignment. */
    public @Nullable Instant closing() {
        return closesAt != null ? closesAt : dueAt;
    }

    /** For those who have no times of their own. */
    public boolean hasClosed(Instant now) {
        Instant closing = closing();
        return closing != null && now.isAfter(closing);
    }

    /** Whether these name another closing time, or another way in which results come out. */
    public boolean changesReleaseOf(AssignmentSettings old) {
        return release != old.release || !Objects.equals(closing(), old.closing());
    }

    /** Full marks, rounded as every grade is. */
    public BigDecimal maximum() {
        return Points.round(points);
    }

    /** Held work has results that wait for an instructor, or verdicts that wait for the results. */
    boolean isTimedOrHeld() {
        return minutes != null || release == ReleaseMode.MANUAL || feedback == FeedbackLevel.RECEIPT;
    }

    /** The share of its case that an attempt earns, before any penalty. */
    double creditFor(Attempt attempt) {
        if (attempt.program() != null) {
            return creditFor(attempt.program());
        }
        return switch (attempt.verdict()) {
            case ACCEPTED -> 1;
            case NOT_OPTIMAL -> partialCredit;
            default -> 0;
        };
    }

    public double creditFor(ProgramResult program) {
        return program.passed() + partialCredit * program.tooLong();
    }

    /** The share of a score that is left after so many late days. */
    public double shareKept(long daysLate) {
        return Math.max(0, 1 - daysLate * latePenaltyPerDay);
    }
}
