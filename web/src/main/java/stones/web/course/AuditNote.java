package stones.web.course;

import org.jspecify.annotations.Nullable;

/**
 * What to enter in the audit log.
 *
 * @param student null if it concerns all students
 * @param tellsGrade whether the student may read it only once they may see their grade
 */
public record AuditNote(@Nullable Long student, boolean tellsGrade, String summary) {
    public static AuditNote forAll(String summary) {
        return new AuditNote(null, false, summary);
    }

    public AuditNote withReason(String reason) {
        return reason.isEmpty() ? this : new AuditNote(student, tellsGrade, summary + " Reason: " + reason);
    }
}
