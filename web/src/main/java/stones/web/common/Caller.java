package stones.web.common;

import org.jspecify.annotations.Nullable;

/**
 * Who is signed in or holds the API token, and the id of that sign-in or token.
 *
 * @param admin false after a launch, so that an LMS cannot reach an admin's rights
 * @param launch null unless an LMS signed them in
 */
public record Caller(
        long id,
        String login,
        String name,
        boolean admin,
        boolean teachesAnyCourse,
        long credentialId,
        @Nullable Launch launch) {
    /** The platform, and its origins separated by spaces. */
    public record Launch(long platformId, String origins) {}

    public boolean isInstructorOrAdmin() {
        return admin || teachesAnyCourse;
    }
}
