package stones.web.report.gradebook;

import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.change.AssignmentGrades;
import stones.web.assignment.progress.ClassGradeService;
import stones.web.common.limits.WorkPermit;
import stones.web.course.Course;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.course.SectionFilter;
import stones.web.db.Database;
import stones.web.grading.Attempt;

/** Reads a class's grades, for its staff. */
public record GradebookService(Database database, Clock clock) {
    Gradebook of(Course course, SectionFilter filter, WorkPermit permit) {
        ToLongFunction<Handle> bytes = db -> Math.max(
                ClassGradeService.bytes(db, course),
                MemberStore.bytes(db, course)
                        * (1 + AssignmentStore.all(db, course).size()));
        return database.read(permit, bytes, db -> {
            List<Member> wholeClass = MemberStore.present(db, course, Role.STUDENT);
            List<Member> students = filter.apply(wholeClass);
            List<Assignment> all = AssignmentStore.all(db, course);
            Map<Long, Instant> lastSent = new HashMap<>();
            List<AssignmentGrades> columns = ClassGradeService.grade(
                    db,
                    all,
                    students,
                    clock.instant(),
                    (student, attempts) -> lastSent.compute(student, (same, last) -> latest(last, attempts)));
            return new Gradebook(students, columns, all, wholeClass, lastSent);
        });
    }

    private static @Nullable Instant latest(@Nullable Instant soFar, List<Attempt> attempts) {
        Instant latest = soFar;
        for (Attempt attempt : attempts) {
            if (latest == null || attempt.receivedAt().isAfter(latest)) {
                latest = attempt.receivedAt();
            }
        }
        return latest;
    }
}
