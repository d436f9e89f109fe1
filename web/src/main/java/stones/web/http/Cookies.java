package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import stones.testcases.Words;

/** The three cookies. Scripts can read none of them, and other sites' forms do not send them. */
public final class Cookies {
    static final String SIGN_IN = "stones_sign_in";

    /** Guards the forms of a visitor who is not signed in. */
    static final String VISITOR = "stones_visitor";

    static final String NOTICE = "stones_notice";

    private Cookies() {}

    public static Cookie signIn(String secret, Duration life) {
        return of(SIGN_IN, secret, (int) life.toSeconds());
    }

    public static Cookie signOut() {
        return of(SIGN_IN, "", 0);
    }

    static Cookie notice(String text) {
        return of(NOTICE, URLEncoder.encode(Words.line(text, 300), UTF_8), text.isEmpty() ? 0 : 60);
    }

    static Cookie of(String name, String value, int seconds) {
        Cookie cookie = new Cookie(name, value);

        cookie.setHttpOnly(true);
        cookie.setMaxAge(seconds);
        cookie.setAttribute("SameSite", "Lax");
        return cookie;
    }

    static Optional<String> find(HttpServletRequest request, String name) {
        return Arrays.stream(requireNonNullElse(request.getCookies(), new Cookie[0]))
                .filter(cookie ->
                        cookie.getName().equals(name) && cookie.getValue().matches("([\\w.*+-]|%\\p{XDigit}{2})++"))
                .map(Cookie::getValue)
                .findFirst();
    }
}
