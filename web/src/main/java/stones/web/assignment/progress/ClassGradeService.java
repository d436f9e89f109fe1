package stones.web.assignment.progress;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.assignment.change.AssignmentGrades;
import stones.web.assignment.grid.CaseStore;
import stones.web.course.Course;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.grading.Attempt;
import stones.web.grading.Grade;
import stones.web.grading.StudentProgress;
import stones.web.grading.StudentTerms;

/** Grades a whole class, inside the caller's transaction. That takes long, so it must not be one that writes. */
public final class ClassGradeService {
    /** From so many submissions on, one student's may be too many for a request without a permit. */
    private static final int MANY_SUBMISSIONS = 50_000;

    private ClassGradeService() {}

    /** What to reserve for grading a class. That holds its members, and one student's attempts at a time. */
    public static long bytes(Handle db, Course course) {
        return Math.max(MemberStore.bytes(db, course), AttemptStore.countUpTo(db, course, MANY_SUBMISSIONS));
    }

    /** The listener is shown each student's id with their attempts in each assignment. */
    public static List<AssignmentGrades> grade(
            Handle db,
            List<Assignment> assignments,
            List<Member> students,
            Instant now,
            BiConsumer<Long, List<Attempt>> listener) {
        Map<Long, Integer> places = places(students);
        return assignments.stream()
                .map(each -> grade(db, new AssignmentGrades(each, places), students, now, grade -> {}, listener))
                .toList();
    }

    /** The listener is shown each grade with its cases, which would be too many to keep. */
    public static AssignmentGrades grade(
            Handle db, Assignment assignment, List<Member> students, Instant now, Consumer<Grade> listener) {
        return grade(
                db,
                new AssignmentGrades(assignment, places(students)),
                students,
                now,
                listener,
                (student, attempts) -> {});
    }

    private static AssignmentGrades grade(
            Handle db,
            AssignmentGrades grades,
            List<Member> students,
            Instant now,
            Consumer<Grade> ofGrades,
            BiConsumer<Long, List<Attempt>> ofAttempts) {
        Assignment assignment = grades.assignment();
        GradingBasis basis = basis(db, assignment, TermsStore.byStudent(db, assignment), now);
        forEachStudent(db, assignment, students, Long.MAX_VALUE, (student, attempts) -> {
            StudentProgress progress = basis.progress(student, attempts);
            Grade grade = progress.gradeForStaff();
            boolean withheld = !progress.showsVerdicts()
                    || (!progress.showsAssignment() && grade.points().isPresent());
            grades.put(
                    student,
                    new AssignmentGrades.Row(
                            grade.points(),
                            grade.manualGrade().isPresent(),
                            !attempts.isEmpty(),
                            withheld,
                            grade.points().isEmpty()
                                    && attempts.isEmpty()
                                    && progress.window().isOverdue(now)));
            ofGrades.accept(grade);
            ofAttempts.accept(student, attempts);
        });
        return grades;
    }

    private static Map<Long, Integer> places(List<Member> students) {
        Map<Long, Integer> places = new HashMap<>();
        students.forEach(student -> places.put(student.id(), places.size()));
        return places;
    }

    /** Hands over each student's id with their attempts up to the last id, also where they have none. */
    public static void forEachStudent(
            Handle db,
            Assignment assignment,
            List<Member> students,
            long lastId,
            BiConsumer<Long, List<Attempt>> action) {
        Set<Long> left = students.stream().map(Member::id).collect(Collectors.toCollection(HashSet::new));
        AttemptStore.forEachSender(db, assignment, lastId, (student, attempts) -> {
            if (left.remove(student)) {
                action.accept(student, attempts);
            }
        });
        left.forEach(student -> action.accept(student, List.of()));
    }

    /** Reading this is quick, also inside a write. */
    public static GradingBasis basis(Handle db, Assignment assignment, Map<Long, StudentTerms> terms, Instant now) {
        return new GradingBasis(
                assignment,
                CaseStore.all(db, assignment),
                terms,
                AdjustmentStore.manualGrades(db, assignment),
                CaseStore.revisionsWithoutCredit(db, assignment),
                TermsStore.release(db, assignment, now),
                now);
    }
}
