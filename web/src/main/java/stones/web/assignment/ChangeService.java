package stones.web.assignment;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.testcases.Words;
import stones.web.assignment.ChangeEffect.GradeChange;
import stones.web.course.AuditNote;
import stones.web.course.AuditStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.grading.FeedbackLevel;
import stones.web.grading.Window;

/**
 * Runs every change to an existing assignment, logs it, and reports whose grade it moves. A preview runs the very same
 * change and then undoes it, so the two cannot differ.
 */
public record ChangeService(Database database, Clock clock) {
    @FunctionalInterface
    public interface Change {
        Result apply(Handle db, Assignment assignment, Instant now);
    }

    /** What to tell the students and the audit log, and what to warn the instructor of. */
    public record Result(List<AuditNote> notes, List<String> warnings) {
        static final Result NOTHING = new Result(List.of(), List.of());

        public static Result forAll(String summary) {
            return new Result(List.of(AuditNote.forAll(summary)), List.of());
        }
    }

    public ChangeEffect apply(ChangeRequest request, Change change) {
        Function<Handle, ChangeEffect> transaction = db -> run(db, request, change, clock.instant());
        return request.dryRun() ? database.dryRun(transaction) : database.write(transaction);
    }

    private static ChangeEffect run(Handle db, ChangeRequest request, Change change, Instant now) {
        Assignment old = AssignmentStore.reload(db, request.context().assignment());
        List<Member> students = MemberStore.present(db, old.course(), Role.STUDENT);
        AssignmentGrades before = ClassGradeService.grade(db, old, students);
        boolean wasReleased = ClassGradeService.isReleased(db, old, now);
        if (wasReleased && old.rules().releasedAt() == null) {
            // Otherwise one student's late extension would take everyone's results away again.
            AssignmentStore.save(db, old, old.rules().withRelease(now));
        }

        Result result = change.apply(db, AssignmentStore.reload(db, old), now);
        result.notes.forEach(note ->
                AuditStore.add(db, request.context().access(), now, old.id(), note.withReason(request.reason())));

        Assignment changed = AssignmentStore.reload(db, old);
        AssignmentGrades after = ClassGradeService.grade(db, changed, students);
        List<String> warnings = solutionWarnings(students, before, after, wasReleased, now);
        warnings.addAll(result.warnings);
        if (!wasReleased && changed.rules().releasedAt() == null && ClassGradeService.isReleased(db, changed, now)) {
            warnings.add("This closes the last open window, which releases the results and the solutions at once.");
        }
        Stream<String> summaries = result.notes.stream().map(AuditNote::summary).distinct();
        String summary = summaries.limit(5).collect(joining(" "));
        return new ChangeEffect(
                summary.isEmpty() ? "Nothing changes." : summary, gradeChanges(students, before, after), warnings);
    }

    private static List<GradeChange> gradeChanges(
            List<Member> students, AssignmentGrades before, AssignmentGrades after) {
        List<GradeChange> changes = new ArrayList<>();
        for (Member student : students) {
            Optional<BigDecimal> old = before.of(student).points();
            Optional<BigDecimal> changed = after.of(student).points();
            if (!old.equals(changed)) {
                changes.add(new GradeChange(student.login(), student.name(), old.orElse(null), changed.orElse(null)));
            }
        }
        return changes;
    }

    /** Warns where students can submit again after they may have seen a solution. */
    private static List<String> solutionWarnings(
            List<Member> students, AssignmentGrades before, AssignmentGrades after, boolean wasReleased, Instant now) {
        boolean fullFeedback = before.assignment().settings().feedback() == FeedbackLevel.FULL;
        List<String> reopened = new ArrayList<>();
        boolean moreAttempts = false;
        for (Member student : students) {
            Window old = before.of(student).window();
            Window changed = after.of(student).window();
            moreAttempts |= changed.allowsMoreAttemptsThan(old);
            if (old.hasClosed(now) && !changed.hasClosed(now)) {
                reopened.add(student.login());
            }
        }
        List<String> warnings = new ArrayList<>();
        if ((wasReleased || fullFeedback) && !reopened.isEmpty()) {
            warnings.add("This reopens the assignment for " + Words.count(reopened.size(), "student")
                    + " who may have seen the solutions: " + Words.line(String.join(", ", reopened), 200) + ".");
        }
        if (fullFeedback && moreAttempts) {
            warnings.add("Under full feedback, a student who had run out of attempts on a case has seen its solution.");
        }
        return warnings;
    }
}
