package stones.web.common;

import org.jspecify.annotations.Nullable;

/**
 * Who is signed in or holds the API token, and the id of that sign-in or token.
 *
 * @param admin false after a launch, so that an LMS cannot reach an admin's rights
 * @param launch null unless an LMS signed them in
 * @param scope empty, or the only kind of route that their token may use
 */
public record Caller(
        long id,
        String login,
        String name,
        boolean admin,
        boolean teachesAnyCourse,
        long credentialId,
        @Nullable Launch launch,
        String scope) {
    public static final String WORKER_SCOPE = "worker";
    public static final String METRICS_SCOPE = "metrics";
    /** The platform, and its origins separated by spaces. */
    public record Launch(long platformId, String origins) {}

    public boolean isInstructorOrAdmin() {
        return admin || teachesAnyCourse;
    }
}
