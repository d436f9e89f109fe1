package stones.web.assignment;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import stones.web.course.AuditNote;
import stones.web.course.AuditStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;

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
        public static final Result NOTHING = new Result(List.of(), List.of());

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
        result.notes.forEach(
                note -> AuditStore.add(db, request.context().access(), now, old.id(), note, request.reason()));

        Assignment changed = AssignmentStore.reload(db, old);
        AssignmentGrades after = ClassGradeService.grade(db, changed, students);
        ChangeWarnings.State outcome = new ChangeWarnings.State(after, ClassGradeService.isReleased(db, changed, now));
        List<String> warnings =
                ChangeWarnings.of(students, new ChangeWarnings.State(before, wasReleased), outcome, now);
        warnings.addAll(result.warnings);
        String summary = result.notes.stream()
                .map(AuditNote::summary)
                .distinct()
                .limit(5)
                .collect(joining(" "));
        return new ChangeEffect(
                summary.isEmpty() ? ChangeEffect.NOTHING : summary, before.changesTo(after, students), warnings);
    }
}
