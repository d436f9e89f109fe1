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

    /** For the routes about grids and answers. */
    public static CourseRoles<AssignmentContext> forAnswers(CourseRoles<AssignmentContext> roles) {
        return ofKind(
                roles,
                false,
                "This assignment takes programs, and has no grids to answer. Send a source file on its page, or to its route /programs.");
    }

    public static CourseRoles<AssignmentContext> forPrograms(CourseRoles<AssignmentContext> roles) {
        return ofKind(roles, true, "This assignment takes answers to its grids, and not programs.");
    }

    private static CourseRoles<AssignmentContext> ofKind(
            CourseRoles<AssignmentContext> roles, boolean programs, String refusal) {
        Access<AssignmentContext> member = request -> Optional.of(roles.member().admit(request))
                .filter(context -> context.assignment().takesPrograms() == programs)
                .orElseThrow(() -> Refusal.conflict(refusal));
        return new CourseRoles<>(member, AssignmentContext::access);
    }

    private static CourseRoles<AssignmentContext> refusing(
            Function<AssignmentContext, Optional<Obstacle>> obstacle, AssignmentService assignments) {
        Access<AssignmentContext> member = request -> {
            AssignmentContext context = assignments.get(
                    Access.SIGNED_IN.admit(request), request.path("course"), request.path("assignment"));
            obstacle.apply(context).ifPresent(found -> {
                if (request.isApi() && request.isPost()) {
                    throw Refusal.conflict(found.message());
                }
                throw found == Obstacle.NOT_STARTED || request.isApi() || request.isPost()
                        ? Refusal.forbidden(found.message())
                        : Refusal.early(found.message());
            });
            return context;
        };
        return new CourseRoles<>(member, AssignmentContext::access);
    }
}
