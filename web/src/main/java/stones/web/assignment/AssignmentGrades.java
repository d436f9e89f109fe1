package stones.web.assignment;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.web.assignment.ChangeEffect.GradeChange;
import stones.web.course.Member;
import stones.web.grading.Window;

/** The whole class's points and windows on one assignment. */
public record AssignmentGrades(Assignment assignment, Map<Long, Row> byStudent) {
    /** The points are empty for a student who never submitted. */
    public record Row(Optional<BigDecimal> points, boolean setByHand, boolean hasSubmitted, Window window) {
        public String text() {
            return points.map(BigDecimal::toPlainString).orElse("");
        }
    }

    /** The grades that differ in a later state of the same assignment. */
    public List<GradeChange> changesTo(AssignmentGrades later, List<Member> students) {
        List<GradeChange> changes = new ArrayList<>();
        for (Member student : students) {
            Optional<BigDecimal> before = of(student).points;
            Optional<BigDecimal> after = later.of(student).points;
            if (!before.equals(after)) {
                changes.add(new GradeChange(
                        student.login(), student.name(), assignment.slug(), before.orElse(null), after.orElse(null)));
            }
        }
        return changes;
    }

    public Row of(Member student) {
        return requireNonNull(byStudent.get(student.id()));
    }
}
