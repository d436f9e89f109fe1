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

    /** The reason for an extension can be an illness or an accommodation, which is no business of assistants. */
    boolean hasPrivateReason() {
        return student != null && !tellsGrade;
    }
}
