package stones.web.correction;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentGrades;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.ChangeEffect;
import stones.web.assignment.ClassGradeService;
import stones.web.assignment.Times;
import stones.web.course.AuditNote;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;

/** Changes a course's title and time zone. A new zone is a correction, since late days are counted in it. */
public record CourseSettingsService(Database database, Clock clock) {
    ChangeEffect change(CourseAccess access, Course changed, boolean dryRun) {
        Function<Handle, ChangeEffect> transaction = db -> apply(db, access, changed);
        return dryRun ? database.dryRun(transaction) : database.write(transaction);
    }

    private ChangeEffect apply(Handle db, CourseAccess access, Course changed) {
        Course old = access.course();
        List<String> summaries = new ArrayList<>();
        List<ChangeEffect.GradeChange> grades = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        if (!changed.title().equals(old.title())) {
            summaries.add("Changed the course's title from " + old.title() + " to " + changed.title() + ".");
        }
        if (!changed.timeZone().equals(old.timeZone())) {
            String summary =
                    "Changed the course's time zone from " + old.timeZone() + " to " + changed.timeZone() + ".";
            summaries.add(summary);
            List<Member> students = MemberStore.present(db, old, Role.STUDENT);
            for (Assignment assignment : AssignmentStore.all(db, old)) {
                AssignmentGrades before = ClassGradeService.grade(db, assignment, students);
                AssignmentGrades after = ClassGradeService.grade(db, assignment.in(changed), students);
                List<ChangeEffect.GradeChange> moved = before.changesTo(after, students);
                if (!moved.isEmpty()) {
                    AuditStore.add(
                            db,
                            access,
                            clock.instant(),
                            assignment.id(),
                            AuditNote.forAll(summary + " Late days are counted in it."),
                            "");
                }
                grades.addAll(moved);
                Instant due = assignment.settings().dueAt();
                if (due != null) {
                    warnings.add(assignment.slug() + " stays due at the same moment, so " + Times.shown(due, old.zone())
                            + " will read " + Times.shown(due, changed.zone()) + ".");
                }
            }
        }
        CourseStore.save(db, changed);
        summaries.forEach(summary -> AuditStore.add(db, access, clock.instant(), summary));
        return new ChangeEffect(
                summaries.isEmpty() ? ChangeEffect.NOTHING : String.join(" ", summaries), grades, warnings);
    }
}
