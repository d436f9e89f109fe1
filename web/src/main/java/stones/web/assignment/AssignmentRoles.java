package stones.web.assignment;

import stones.web.common.Refusal;
import stones.web.course.CourseAccess;
import stones.web.course.CourseRoles;
import stones.web.grading.Obstacle;
import stones.web.http.Access;

/** The roles that a route under an assignment can demand. */
public final class AssignmentRoles {
    private AssignmentRoles() {}

    /** They are the course's roles, except that students are turned away until the assignment opens. */
    public static CourseRoles<AssignmentContext> of(CourseRoles<CourseAccess> course, AssignmentService assignments) {
        Access<AssignmentContext> member = request -> {
            AssignmentContext context = assignments.get(course.member().admit(request), request.path("assignment"));
            if (!assignments.isVisible(context)) {
                String message = Obstacle.NOT_OPEN.message();
                throw request.isApi() && request.isPost() ? Refusal.conflict(message) : Refusal.forbidden(message);
            }
            return context;
        };
        return new CourseRoles<>(member, AssignmentContext::access);
    }
}
