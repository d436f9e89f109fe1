package stones.web.assignment.progress;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import stones.web.assignment.Assignment;
import stones.web.grading.AssignmentCase;
import stones.web.grading.Attempt;
import stones.web.grading.ManualGrade;
import stones.web.grading.Release;
import stones.web.grading.StudentProgress;
import stones.web.grading.StudentTerms;
import stones.web.grading.StudentWork;

/**
 * All that decides what a class has in one assignment at one moment, apart from the submissions. The maps are by the
 * student's id.
 */
public record GradingBasis(
        Assignment assignment,
        List<AssignmentCase> cases,
        Map<Long, StudentTerms> terms,
        Map<Long, ManualGrade> manualGrades,
        Set<Long> revisionsWithoutCredit,
        Release release,
        Instant now) {
    /** The attempts may have been read at another time, so it is this basis that says which of them earn credit. */
    public StudentProgress progress(long student, List<Attempt> attempts) {
        List<Attempt> credited = new ArrayList<>(attempts);
        credited.replaceAll(each -> each.withCredit(
                revisionsWithoutCredit.isEmpty() || !revisionsWithoutCredit.contains(each.revisionId())));
        StudentWork work = new StudentWork(
                terms.getOrDefault(student, StudentTerms.NONE),
                credited,
                Optional.ofNullable(manualGrades.get(student)));
        return new StudentProgress(assignment.rules(), cases, release, work, StudentProgress.Reader.STUDENT, now);
    }

    public GradingBasis withTerms(Map<Long, StudentTerms> others) {
        return new GradingBasis(assignment, cases, others, manualGrades, revisionsWithoutCredit, release, now);
    }

    /** Whether a program counts for the same on both. */
    public boolean judgesLike(GradingBasis other) {
        return !assignment.takesPrograms() || assignment.round().equals(other.assignment.round());
    }

    /** Whether the same submissions would give every student the same on both. */
    public boolean isSameAs(GradingBasis other) {
        return assignment.rules().equals(other.assignment.rules())
                && judgesLike(other)
                && cases.equals(other.cases)
                && terms.equals(other.terms)
                && manualGrades.equals(other.manualGrades)
                && revisionsWithoutCredit.equals(other.revisionsWithoutCredit)
                && release.equals(other.release);
    }
}
