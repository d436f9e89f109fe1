package stones.web.assignment;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.AssignmentGrades.Row;
import stones.web.course.Member;
import stones.web.grading.AssignmentCase;
import stones.web.grading.Attempt;
import stones.web.grading.Extension;
import stones.web.grading.Grade;
import stones.web.grading.ManualGrade;
import stones.web.grading.StudentWork;
import stones.web.grading.Window;

/** Grades a whole class, inside the caller's transaction. */
public final class ClassGradeService {
    private ClassGradeService() {}

    public static AssignmentGrades grade(Handle db, Assignment assignment, List<Member> students) {
        return grade(db, assignment, students, grade -> {});
    }

    /** The listener is shown each grade with its cases, which would be too many to keep. */
    static AssignmentGrades grade(Handle db, Assignment assignment, List<Member> students, Consumer<Grade> listener) {
        List<AssignmentCase> cases = CaseStore.all(db, assignment);
        Map<Long, Extension> extensions = AdjustmentStore.extensions(db, assignment);
        Map<Long, ManualGrade> manualGrades = AdjustmentStore.manualGrades(db, assignment);
        Set<Long> ungraded = students.stream().map(Member::id).collect(Collectors.toCollection(HashSet::new));
        Map<Long, Row> rows = new HashMap<>();
        BiConsumer<Long, List<Attempt>> gradeOne = (student, attempts) -> {
            if (ungraded.remove(student)) {
                Extension extension = extensions.getOrDefault(student, Extension.NONE);
                Optional<ManualGrade> manual = Optional.ofNullable(manualGrades.get(student));
                Grade grade = Grade.of(assignment.rules(), cases, new StudentWork(extension, attempts, manual));
                Window window = assignment.rules().window(extension);
                rows.put(student, new Row(grade.points(), manual.isPresent(), !attempts.isEmpty(), window));
                listener.accept(grade);
            }
        };
        AttemptStore.forEachSender(db, assignment, gradeOne);
        List.copyOf(ungraded).forEach(student -> gradeOne.accept(student, List.of()));
        return new AssignmentGrades(assignment, rows);
    }

    static boolean isReleased(Handle db, Assignment assignment, Instant now) {
        return assignment.rules().isReleased(AdjustmentStore.distinctExtensions(db, assignment), now);
    }
}
