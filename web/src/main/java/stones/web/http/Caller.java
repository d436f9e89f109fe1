package stones.web.http;

import java.util.Optional;

/**
 * Who is signed in, or holds the API token.
 *
 * @param staff an admin, or an instructor of any course
 * @param credential the id of the sign-in or token in use
 */
public record Caller(long id, String login, String name, boolean admin, boolean staff, long credential) {
    /** Looks up the secrets that requests carry. */
    public interface Directory {
        Optional<Caller> bySignIn(String secret);

        Optional<Caller> byToken(String secret);
    }
}
