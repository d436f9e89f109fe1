package stones.web.lti.launch;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.web.common.Secrets;
import stones.web.lti.platform.Platform;

/** A launch that this browser has begun. A cookie keeps it, so that no other browser can finish it. */
record LoginAttempt(long platformId, String state, String nonce) {
    private static final Pattern COOKIE = Pattern.compile("(\\d{1,18})\\.(\\w+)\\.(\\w+)");

    static LoginAttempt begin(Platform platform) {
        return new LoginAttempt(platform.id(), Secrets.newSecret(), Secrets.newSecret());
    }

    /** Each attempt has a cookie of its own, so that launches in two tabs do not spoil each other. */
    static String cookieName(String state) {
        return "stones_login_" + state.substring(0, Math.min(12, state.length()));
    }

    String cookieValue() {
        return platformId + "." + state + "." + nonce;
    }

    static Optional<LoginAttempt> parse(String cookieValue) {
        Matcher parts = COOKIE.matcher(cookieValue);
        return parts.matches()
                ? Optional.of(new LoginAttempt(Long.parseLong(parts.group(1)), parts.group(2), parts.group(3)))
                : Optional.empty();
    }
}
