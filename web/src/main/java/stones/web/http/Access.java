package stones.web.http;

import java.util.Optional;
import java.util.function.Predicate;
import stones.web.common.Caller;
import stones.web.common.Refusal;

/**
 * The role that a route demands. These four are roles on the whole judge, and {@code CourseRoles} has those in a course.
 *
 * @param <T> what the route's handler is told about the caller who was admitted
 */
@FunctionalInterface
public interface Access<T> {
    Access<Optional<Caller>> ANYONE = Request::caller;

    Access<Caller> SIGNED_IN = request -> request.caller()
            .orElseThrow(() -> new Refusal(
                    Refusal.Kind.NOT_SIGNED_IN,
                    "This needs a valid API token, in the header Authorization: Bearer TOKEN."));

    /** An instructor of any course, or an admin. */
    Access<Caller> ANY_INSTRUCTOR = SIGNED_IN.requiring(Caller::isInstructorOrAdmin, "instructors and admins");

    Access<Caller> ADMIN = SIGNED_IN.requiring(Caller::admin, "admins");

    /** Throws a {@link Refusal} for a caller who lacks the role. It runs before the request's body is read. */
    T admit(Request request);

    default Access<T> requiring(Predicate<T> condition, String who) {
        return request -> {
            T admitted = admit(request);
            if (!condition.test(admitted)) {
                throw Refusal.forbidden("Only " + who + " can do this.");
            }
            return admitted;
        };
    }
}
