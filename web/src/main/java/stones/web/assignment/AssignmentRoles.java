package stones.web.assignment;

import java.util.Optional;
import java.util.function.Function;
import stones.web.common.Refusal;
import stones.web.course.CourseRoles;
import stones.web.grading.Obstacle;
import stones.web.http.Access;

/** The roles that a route under an assignment can demand. */
public final class AssignmentRoles {
    private AssignmentRoles() {}

    /** They are the course's roles, except that students are turned away until they may see their grids. */
    public static CourseRoles<AssignmentContext> of(AssignmentService assignments) {
        return refusing(assignments::obstacleToGrids, assignments);
    }

    /** For the routes that show no grid but those of the caller's own submissions. They admit a student who has not pressed Start, or who has work from an earlier window. */
    public static CourseRoles<AssignmentContext> beforeStart(AssignmentService assignments) {
        return refusing(assignments::obstacleToOverview, assignments);
    }

    private static CourseRoles<AssignmentContext> refusing(
            Function<AssignmentContext, Optional<Obstacle>> obstacle, AssignmentService assignments) {
        Access<AssignmentContext> member = request -> {
            AssignmentContext context = assignments.get(
                    Access.SIGNED_IN.admit(request), request.path("course"), request.path("assignment"));
            obstacle.apply(context).map(Obstacle::message).ifPresent(message -> {
                throw request.isApi() && request.isPost() ? Refusal.conflict(message) : Refusal.forbidden(message);
            });
            return context;
        };
        return new CourseRoles<>(member, AssignmentContext::access);
    }
}
