package stones.web.assignment;

import stones.web.course.CourseAccess;

/** An assignment, and the caller's role in its course. */
public record AssignmentContext(CourseAccess access, Assignment assignment) {
    public long callerId() {
        return access.caller().id();
    }
}
