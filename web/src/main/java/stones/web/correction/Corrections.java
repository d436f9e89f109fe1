package stones.web.correction;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.FeedbackLevel;
import stones.web.course.Audit;
import stones.web.course.Member;
import stones.web.gradebook.Column;
import stones.web.store.Database;
import stones.web.store.Sql;
import stones.web.submission.Desks;

/** Applies corrections. A preview runs the very same change and then undoes it, so the two cannot differ. */
public record Corrections(Database database, Clock clock) {
    /** A null grade is a blank one. */
    public record Shift(
            String login,
            String name,
            @Nullable BigDecimal before,
            @Nullable BigDecimal after) {
        public boolean falls() {
            return before != null && (after == null || after.compareTo(before) < 0);
        }
    }

    public record Effect(String summary, List<Shift> changes, List<String> warnings) {}

    Effect apply(Desks.Place place, Correction correction, String reason, boolean dryRun) {
        place.seat().requireInstructor();
        Function<Sql, Effect> change = sql -> run(sql, place, correction, reason);
        return dryRun ? database.rehearse(change) : database.write(change);
    }

    private Effect run(Sql sql, Desks.Place place, Correction correction, String reason) {
        Instant now = clock.instant();
        Assignment old = place.assignment().reload(sql);
        List<Member> students = Member.students(sql, old.course());
        Column before = Column.of(sql, old, students);
        boolean wasReleased = old.isReleased(sql, now);
        if (wasReleased && old.releasedAt() == null) {
            // Otherwise one student's late extension would take everyone's results away again.
            old.saveRelease(sql, now);
        }
        List<Audit.Note> notes = correction.apply(sql, old.reload(sql), now);
        for (Audit.Note note : notes) {
            Audit.record(
                    sql,
                    place.seat(),
                    now,
                    old.id(),
                    new Audit.Note(
                            note.student(),
                            note.tellsGrade(),
                            note.summary() + (reason.isEmpty() ? "" : " Reason: " + reason)));
        }
        Column after = Column.of(sql, old.reload(sql), students);
        List<Shift> shifts = students.stream()
                .filter(student -> !before.grade(student)
                        .points()
                        .equals(after.grade(student).points()))
                .map(student -> new Shift(
                        student.login(),
                        student.name(),
                        before.grade(student).points().orElse(null),
                        after.grade(student).points().orElse(null)))
                .toList();

        boolean full = old.policy().feedback() == FeedbackLevel.FULL;
        List<String> warnings = new ArrayList<>();
        List<String> reopened = students.stream()
                .filter(student -> before.window(student).hasClosed(now)
                        && !after.window(student).hasClosed(now))
                .map(Member::login)
                .toList();
        if ((wasReleased || full) && !reopened.isEmpty()) {
            warnings.add("This reopens the assignment for " + Words.count(reopened.size(), "student")
                    + " who may have seen the solutions: " + Words.line(String.join(", ", reopened), 200) + ".");
        }
        if (full && correction.addsAttempts(old)) {
            warnings.add("Under full feedback, a student who had run out of attempts on a case has seen its solution.");
        }
        if (correction instanceof Correction.Extend
                && students.stream().allMatch(student -> before.window(student).equals(after.window(student)))) {
            warnings.add(
                    "This changes nobody's window. An extension counts only where it is later, or more, than the assignment's own setting.");
        }
        if (!wasReleased
                && !(correction instanceof Correction.Release)
                && after.assignment().isReleased(sql, now)) {
            warnings.add("This closes the last open window, which releases the results and the solutions at once.");
        }
        String summary =
                notes.stream().map(Audit.Note::summary).distinct().limit(5).collect(joining(" "));
        return new Effect(notes.isEmpty() ? "Nothing changes." : summary, shifts, warnings);
    }
}
