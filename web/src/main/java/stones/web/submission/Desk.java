package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.FeedbackPolicy;
import stones.grader.Outcome;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.Extension;
import stones.web.assignment.FeedbackLevel;
import stones.web.assignment.Slot;
import stones.web.assignment.Window;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/**
 * One student's standing on one assignment, as far as its reader may see it. Pages and replies get verdicts and
 * scores only through here.
 */
public final class Desk {
    /** A submission as it may be shown. */
    public record Entry(
            long id,
            @JsonProperty("case") String caseName,
            int revision,
            Instant receivedAt,
            @Nullable Outcome verdict) {}

    private final Assignment assignment;
    private final long student;
    private final boolean staff;
    private final Instant now;
    private final Extension extension;
    private final Window window;
    private final boolean released;
    private final List<Slot> slots;
    private final List<Attempt> attempts;
    private final Optional<ManualGrade> override;

    /** With {@code staff}, nothing is withheld. */
    Desk(Sql sql, Assignment assignment, long student, boolean staff, Instant now) {
        this.assignment = assignment;
        this.student = student;
        this.staff = staff;
        this.now = now;
        extension = Extension.of(sql, assignment, student);
        window = assignment.window(extension);
        released = window.hasClosed(now) && assignment.isReleased(sql, now);
        slots = Slot.all(sql, assignment);
        attempts = Attempt.of(sql, assignment, student);
        override = ManualGrade.of(sql, assignment, student);
    }

    public Assignment assignment() {
        return assignment;
    }

    public Window window() {
        return window;
    }

    public Extension extension() {
        return extension;
    }

    public List<Slot> slots() {
        return slots;
    }

    long student() {
        return student;
    }

    public Slot slot(String name) {
        return slots.stream()
                .filter(slot -> slot.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("case " + Words.quote(name) + " in this assignment"));
    }

    Slot slot(long id) {
        return slots.stream().filter(slot -> slot.id() == id).findFirst().orElseThrow();
    }

    public boolean isOpen() {
        return window.isOpen(now);
    }

    public boolean isReleased() {
        return released;
    }

    public String status() {
        if (released) {
            return "Results are out";
        }
        return !window.hasOpened(now)
                ? "Not open yet"
                : !isOpen() ? "Closed" : daysLateNow() > 0 ? "Open, but late" : "Open";
    }

    public long daysLateNow() {
        return window.daysLate(now, assignment.course().zone());
    }

    /** The share of its score that an answer sent now would lose. */
    public double penaltyNow() {
        return 1 - Grade.kept(assignment.policy(), daysLateNow());
    }

    /** Empty if there is no limit. */
    public Optional<Integer> attemptsLeft(Slot slot) {
        return gate(slot, 0).attemptsLeft();
    }

    public Optional<String> obstacle(Slot slot) {
        return gate(slot, 0).obstacle();
    }

    public boolean showsVerdicts() {
        return staff || released || assignment.policy().feedback() != FeedbackLevel.RECEIPT;
    }

    Gate gate(Slot slot, long revision) {
        long used = attempts.stream()
                .filter(attempt -> attempt.caseId() == slot.id() && attempt.usesAttempt())
                .count();
        boolean accepted = attempts.stream()
                .anyMatch(attempt -> attempt.revisionId() == revision && attempt.verdict() == Outcome.ACCEPTED);
        return new Gate(assignment.policy().feedback(), window, now, staff || released, slot.voided(), used, accepted);
    }

    public boolean showsSolution(Slot slot, long revision) {
        return gate(slot, revision).policy().equals(Optional.of(FeedbackPolicy.EVERYTHING));
    }

    public Optional<Grade> grade() {
        return showsVerdicts()
                ? Optional.of(Grade.of(assignment, slots, window, attempts, override))
                : Optional.empty();
    }

    /** Oldest first. */
    public List<Entry> history() {
        return attempts.stream().map(this::entry).toList();
    }

    public List<Entry> history(Slot slot) {
        return attempts.stream()
                .filter(attempt -> attempt.caseId() == slot.id())
                .map(this::entry)
                .toList();
    }

    Entry entry(Attempt attempt) {
        return new Entry(
                attempt.id(),
                slot(attempt.caseId()).name(),
                attempt.revision(),
                attempt.receivedAt(),
                showsVerdicts() ? attempt.verdict() : null);
    }

    public long answeredCases() {
        return attempts.stream().map(Attempt::caseId).distinct().count();
    }
}
