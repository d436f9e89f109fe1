package stones.web.http;

import java.util.Optional;
import java.util.function.Function;
import stones.web.common.Caller;

/** Looks up the secrets that requests carry: a page's cookie, and the API's token. */
public record Authenticator(Function<String, Optional<Caller>> bySignIn, Function<String, Optional<Caller>> byToken) {
    /** The API takes only a token, and the pages take only the cookie. */
    Optional<Caller> identify(Request request) {
        if (!request.isApi()) {
            return byCookie(request, Cookies.LAUNCH_SIGN_IN).or(() -> byCookie(request, Cookies.SIGN_IN));
        }
        String header = request.header("Authorization");
        boolean bearer = header.regionMatches(true, 0, "Bearer ", 0, 7);
        return bearer ? byToken.apply(header.substring(7).strip()) : Optional.empty();
    }

    private Optional<Caller> byCookie(Request request, String name) {
        request.signInSecret = request.cookie(name);
        return request.signInSecret.flatMap(bySignIn);
    }
}
