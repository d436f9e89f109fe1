package stones.web.assignment;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import stones.web.grading.AssignmentCase;
import stones.web.grading.Attempt;
import stones.web.grading.Grade;
import stones.web.grading.ManualGrade;
import stones.web.grading.StudentTerms;
import stones.web.grading.StudentWork;
import stones.web.grading.Window;

/** All that decides a class's grades on one assignment, apart from the submissions. The maps are by the student's id. */
record GradingBasis(
        Assignment assignment,
        List<AssignmentCase> cases,
        Map<Long, StudentTerms> terms,
        Map<Long, ManualGrade> manualGrades,
        Set<Long> revisionsWithoutCredit) {

    /** The attempts may have been read at another time, so it is this basis that says which of them earn credit. */
    Grade grade(long student, List<Attempt> attempts) {
        List<Attempt> credited = attempts.stream()
                .map(each -> each.withCredit(!revisionsWithoutCredit.contains(each.revisionId())))
                .toList();
        Optional<ManualGrade> manual = Optional.ofNullable(manualGrades.get(student));
        return Grade.of(assignment.rules(), cases, new StudentWork(termsOf(student), credited, manual));
    }

    AssignmentGrades.Row row(long student, Grade grade, boolean hasSubmitted) {
        Window window = assignment.rules().window(termsOf(student));
        return new AssignmentGrades.Row(grade.points(), grade.manualGrade().isPresent(), hasSubmitted, window);
    }

    boolean isReleased(Instant now) {
        return assignment.rules().isReleased(terms.values(), now);
    }

    private StudentTerms termsOf(long student) {
        return terms.getOrDefault(student, StudentTerms.NONE);
    }
}
