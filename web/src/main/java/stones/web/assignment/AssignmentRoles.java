package stones.web.assignment;

import java.util.Set;
import stones.web.common.Refusal;
import stones.web.course.CourseAccess;
import stones.web.course.CourseRoles;
import stones.web.grading.Obstacle;
import stones.web.http.Access;

/** The roles that a route under an assignment can demand. */
public final class AssignmentRoles {
    private AssignmentRoles() {}

    /** They are the course's roles, except that students are turned away until they may see their grids. */
    public static CourseRoles<AssignmentContext> of(CourseRoles<CourseAccess> course, AssignmentService assignments) {
        return refusing(Set.of(Obstacle.NOT_OPEN, Obstacle.NOT_STARTED), course, assignments);
    }

    /** For the few routes that show no grid, and so admit a student who has not pressed Start. */
    public static CourseRoles<AssignmentContext> beforeStart(
            CourseRoles<CourseAccess> course, AssignmentService assignments) {
        return refusing(Set.of(Obstacle.NOT_OPEN), course, assignments);
    }

    private static CourseRoles<AssignmentContext> refusing(
            Set<Obstacle> refused, CourseRoles<CourseAccess> course, AssignmentService assignments) {
        Access<AssignmentContext> member = request -> {
            AssignmentContext context = assignments.get(course.member().admit(request), request.path("assignment"));
            assignments
                    .obstacleToGrids(context)
                    .filter(refused::contains)
                    .map(Obstacle::message)
                    .ifPresent(message -> {
                        throw request.isApi() && request.isPost()
                                ? Refusal.conflict(message)
                                : Refusal.forbidden(message);
                    });
            return context;
        };
        return new CourseRoles<>(member, AssignmentContext::access);
    }
}
