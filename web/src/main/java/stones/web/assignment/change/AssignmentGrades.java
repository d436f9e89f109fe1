package stones.web.assignment.change;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import stones.web.assignment.Assignment;
import stones.web.course.Member;

/** The whole class's points on one assignment. A gradebook has millions of grades, so each is kept as one number. */
public final class AssignmentGrades {
    private static final int HAS_POINTS = 1;
    private static final int SET_BY_HAND = 2;
    private static final int HAS_SUBMITTED = 4;
    private static final int WITHHELD = 8;
    private static final int MISSED = 16;
    private static final int FLAG_BITS = 5;

    /**
     * One student's grade.
     *
     * @param points empty for a student who never submitted
     * @param withheld whether the student may not see their score yet
     * @param missed whether their deadline has passed, with nothing submitted and no grade set by hand
     */
    public record Row(
            Optional<BigDecimal> points, boolean setByHand, boolean hasSubmitted, boolean withheld, boolean missed) {
        public String text() {
            return points.map(BigDecimal::toPlainString).orElse("");
        }
    }

    private final Assignment assignment;
    private final Map<Long, Integer> places;

    /** The points in hundredths, above the flags. */
    private final long[] grades;

    /** The places number the students from 0, by their ids. All columns of a gradebook share them. */
    public AssignmentGrades(Assignment assignment, Map<Long, Integer> places) {
        this.assignment = assignment;
        this.places = places;
        grades = new long[places.size()];
    }

    public Assignment assignment() {
        return assignment;
    }

    public void put(long student, Row row) {
        long points = row.points
                .map(some -> some.movePointRight(2).longValueExact() << FLAG_BITS | HAS_POINTS)
                .orElse(0L);
        grades[requireNonNull(places.get(student))] = points
                | (row.setByHand ? SET_BY_HAND : 0)
                | (row.hasSubmitted ? HAS_SUBMITTED : 0)
                | (row.withheld ? WITHHELD : 0)
                | (row.missed ? MISSED : 0);
    }

    public Row of(Member student) {
        long grade = grades[requireNonNull(places.get(student.id()))];
        return new Row(
                (grade & HAS_POINTS) == 0
                        ? Optional.empty()
                        : Optional.of(BigDecimal.valueOf(grade >> FLAG_BITS, 2).stripTrailingZeros()),
                (grade & SET_BY_HAND) != 0,
                (grade & HAS_SUBMITTED) != 0,
                (grade & WITHHELD) != 0,
                (grade & MISSED) != 0);
    }
}
