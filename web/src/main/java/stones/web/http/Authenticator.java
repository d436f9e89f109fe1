package stones.web.http;

import java.util.Optional;
import java.util.function.Function;
import stones.web.common.Caller;

/** Looks up the secrets that requests carry: a page's cookie, and the API's token. */
public record Authenticator(Function<String, Optional<Caller>> bySignIn, Function<String, Optional<Caller>> byToken) {
    /** The API takes only a token, and the pages take only the cookie. */
    Optional<Caller> identify(Request request) {
        if (!request.isApi()) {
            return Cookies.find(request.servlet, Cookies.SIGN_IN).flatMap(bySignIn);
        }
        String header = request.header("Authorization");
        boolean bearer = header.regionMatches(true, 0, "Bearer ", 0, 7);
        return bearer ? byToken.apply(header.substring(7).strip()) : Optional.empty();
    }
}
