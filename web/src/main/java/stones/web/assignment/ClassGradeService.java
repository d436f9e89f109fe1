package stones.web.assignment;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import stones.web.course.Member;
import stones.web.grading.Attempt;
import stones.web.grading.Grade;

/** Grades a whole class, inside the caller's transaction. That takes long, so it must not be one that writes. */
public final class ClassGradeService {
    private ClassGradeService() {}

    public static AssignmentGrades grade(Handle db, Assignment assignment, List<Member> students) {
        return grade(db, assignment, students, grade -> {});
    }

    /** The listener is shown each grade with its cases, which would be too many to keep. */
    static AssignmentGrades grade(Handle db, Assignment assignment, List<Member> students, Consumer<Grade> listener) {
        return grade(db, List.of(basis(db, assignment)), students, Long.MAX_VALUE, listener)
                .get(0);
    }

    /** Grades the submissions up to this id on each of several bases of one assignment, and reads them only once. */
    static List<AssignmentGrades> grade(
            Handle db, List<GradingBasis> bases, List<Member> students, long lastId, Consumer<Grade> listener) {
        List<AssignmentGrades> all = bases.stream()
                .map(basis -> new AssignmentGrades(basis.assignment(), new HashMap<>()))
                .toList();
        Set<Long> ungraded = students.stream().map(Member::id).collect(Collectors.toCollection(HashSet::new));
        BiConsumer<Long, List<Attempt>> gradeOne = (student, attempts) -> {
            if (ungraded.remove(student)) {
                for (int i = 0; i < bases.size(); i++) {
                    Grade grade = bases.get(i).grade(student, attempts);
                    all.get(i).byStudent().put(student, bases.get(i).row(student, grade, !attempts.isEmpty()));
                    listener.accept(grade);
                }
            }
        };
        AttemptStore.forEachSender(db, bases.get(0).assignment(), lastId, gradeOne);
        List.copyOf(ungraded).forEach(student -> gradeOne.accept(student, List.of()));
        return all;
    }

    /** Reading this is quick, also inside a write. */
    static GradingBasis basis(Handle db, Assignment assignment) {
        return new GradingBasis(
                assignment,
                CaseStore.all(db, assignment),
                TermsStore.byStudent(db, assignment),
                AdjustmentStore.manualGrades(db, assignment),
                CaseStore.revisionsWithoutCredit(db, assignment));
    }

    public static boolean isReleased(Handle db, Assignment assignment, Instant now) {
        return assignment.rules().isReleased(TermsStore.exceptional(db, assignment), now);
    }
}
