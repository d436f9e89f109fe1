package stones.web.assignment;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import stones.web.assignment.grid.PersonalGrids;
import stones.web.assignment.program.ProgramSetup;
import stones.web.course.Course;
import stones.web.grading.AssignmentRules;
import stones.web.grading.AssignmentSettings;

/**
 * An assignment. Its cases are copied from the named suite, or drawn for each student, or else it takes programs.
 *
 * @param stamp drawn anew whenever the assignment is saved or one of its cases is corrected
 */
public record Assignment(
        long id,
        long stamp,
        Course course,
        String slug,
        AssignmentRules rules,
        @Nullable String suite,
        @Nullable PersonalGrids personalGrids,
        @Nullable ProgramSetup program) {
    /** The owner of the grids that all students share. */
    public static final long EVERYONE = 0;

    public AssignmentSettings settings() {
        return rules.settings();
    }

    public boolean takesPrograms() {
        return program != null;
    }

    /** Only for an assignment that takes programs. */
    public ProgramSetup.Round round() {
        return requireNonNull(program).current();
    }

    public String path() {
        return course.path() + "/assignments/" + slug;
    }

    /** Whose grids a student answers: their own, or everyone's. */
    public long gridOwnerFor(long student) {
        return personalGrids == null ? EVERYONE : student;
    }

    /** The start of its downloads' names. */
    public String fileName() {
        return course.slug() + "-" + slug;
    }
}
