package stones.web.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.web.common.Secrets;

/** A sign-in that this browser has begun, and the path to go to afterwards. A cookie keeps it, so that no other browser can finish it. */
record OidcAttempt(String state, String nonce, String codeVerifier, String next) {
    private static final Pattern COOKIE = Pattern.compile("(\\w{48})\\.(\\w{48})\\.(\\w{48})\\.(%2F(?!%2F).*)");

    static OidcAttempt begin(String next) {
        return new OidcAttempt(Secrets.newSecret(), Secrets.newSecret(), Secrets.newSecret(), next);
    }

    String cookieValue() {
        return String.join(".", state, nonce, codeVerifier, URLEncoder.encode(next, UTF_8));
    }

    static Optional<OidcAttempt> parse(String cookieValue) {
        Matcher parts = COOKIE.matcher(cookieValue);
        return parts.matches()
                ? Optional.of(new OidcAttempt(
                        parts.group(1), parts.group(2), parts.group(3), URLDecoder.decode(parts.group(4), UTF_8)))
                : Optional.empty();
    }
}
