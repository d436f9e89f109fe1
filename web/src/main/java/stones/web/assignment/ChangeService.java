package stones.web.assignment;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import stones.web.course.AuditNote;
import stones.web.course.AuditStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;

/**
 * Runs every change to an existing assignment, logs it, and reports whose grade it moves. A preview runs the very same
 * change and then undoes it, so the two cannot differ. The class is graded once the transaction is over, so that no
 * submission waits for that.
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

    /** A change, with the last submission that was stored before it. */
    private record Applied(GradingBasis before, GradingBasis after, Result result, long lastSubmission, Instant now) {}

    public ChangeEffect apply(ChangeRequest request, Change change) {
        Assignment assignment = request.context().assignment();
        request.permit().reserve(database.read(db -> MemberStore.bytes(db, assignment.course())));
        Applied applied = database.writeOrDryRun(
                AssignmentStore.scope(assignment), request.dryRun(), db -> run(db, request, change, clock.instant()));
        return database.read(db -> effectOf(db, applied));
    }

    private static Applied run(Handle db, ChangeRequest request, Change change, Instant now) {
        Assignment old = AssignmentStore.reload(db, request.context().assignment());
        GradingBasis before = ClassGradeService.basis(db, old);
        if (before.isReleased(now)) {
            AssignmentStore.keepReleased(db, old, now);
        }
        Result result = change.apply(db, AssignmentStore.reload(db, old), now);
        result.notes.forEach(
                note -> AuditStore.add(db, request.context().access(), now, old.id(), note, request.reason()));
        GradeOutboxStore.markClass(db, old);
        GradingBasis after = ClassGradeService.basis(db, AssignmentStore.reload(db, old));
        return new Applied(before, after, result, AttemptStore.lastId(db), now);
    }

    private static ChangeEffect effectOf(Handle db, Applied applied) {
        List<Member> students =
                MemberStore.present(db, applied.before.assignment().course(), Role.STUDENT);
        List<AssignmentGrades> grades = ClassGradeService.grade(
                db, List.of(applied.before, applied.after), students, applied.lastSubmission, grade -> {});
        var before = new ChangeWarnings.State(grades.get(0), applied.before.isReleased(applied.now));
        var after = new ChangeWarnings.State(grades.get(1), applied.after.isReleased(applied.now));
        List<String> warnings = ChangeWarnings.of(students, before, after, applied.now);
        warnings.addAll(applied.result.warnings);
        String summary = applied.result.notes.stream()
                .map(AuditNote::summary)
                .distinct()
                .limit(5)
                .collect(joining(" "));
        return new ChangeEffect(
                summary.isEmpty() ? ChangeEffect.NOTHING : summary,
                before.grades().changesTo(after.grades(), students),
                warnings);
    }
}
