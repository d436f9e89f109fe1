package stones.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Optional;
import stones.web.common.Refusal;
import stones.web.common.Secrets;

/** Guards against forms forged by other sites. Each of our forms carries a hash of a cookie that only this browser has. */
final class FormToken {
    private FormToken() {}

    /** Gives a visitor who has no such cookie a new one, with the reply. */
    static String issue(Request request, Reply reply) {
        return tokenOf(secretOf(request).orElseGet(() -> {
            String secret = Secrets.newSecret();
            reply.cookie(Cookies.of(Cookies.VISITOR, secret, -1));
            return secret;
        }));
    }

    static void verify(Request request) {
        byte[] sent = request.form().text("csrf").getBytes(UTF_8);
        Optional<String> expected = secretOf(request).map(FormToken::tokenOf);
        if (expected.isEmpty() || !MessageDigest.isEqual(sent, expected.get().getBytes(UTF_8))) {
            throw Refusal.forbidden(
                    "This form has expired, or came from another site. Go back, reload the page and send it again.");
        }
    }

    private static Optional<String> secretOf(Request request) {
        return Cookies.find(request.servlet, request.caller().isPresent() ? Cookies.SIGN_IN : Cookies.VISITOR);
    }

    private static String tokenOf(String secret) {
        return Secrets.hash("form " + secret);
    }
}
