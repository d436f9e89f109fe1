package stones.web.assignment;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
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

    public Row of(Member student) {
        return requireNonNull(byStudent.get(student.id()));
    }
}
