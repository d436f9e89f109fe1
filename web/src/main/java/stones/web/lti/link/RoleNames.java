package stones.web.lti.link;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import stones.web.course.Role;

/** Reads LTI's roles. Those in the institution or the system give nothing in a course. */
public final class RoleNames {
    /** A member list may leave this out. */
    private static final String IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership";

    private RoleNames() {}

    /** Empty for someone who neither teaches nor learns in the course, such as an observer. */
    public static Optional<Role> read(JsonNode list) {
        Set<String> roles = list.valueStream()
                .map(role -> role.asText().replace(IN_COURSE + "#", "").replace(IN_COURSE + "/", ""))
                .collect(Collectors.toSet());
        // Canvas calls an assistant an instructor as well.
        if (roles.stream().anyMatch(role -> role.matches("(Instructor#)?(TeachingAssistant\\w*|Grader)"))) {
            return Optional.of(Role.ASSISTANT);
        }
        if (roles.contains("Instructor")) {
            return Optional.of(Role.INSTRUCTOR);
        }
        return roles.contains("Learner") ? Optional.of(Role.STUDENT) : Optional.empty();
    }
}
