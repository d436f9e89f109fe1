package stones.web.common;

/** Who is signed in or holds the API token, and the id of that sign-in or token. */
public record Caller(long id, String login, String name, boolean admin, boolean teachesAnyCourse, long credentialId) {
    public boolean isInstructorOrAdmin() {
        return admin || teachesAnyCourse;
    }
}
