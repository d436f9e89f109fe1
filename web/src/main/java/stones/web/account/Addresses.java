package stones.web.account;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The e-mail addresses to which the judge sends. */
public final class Addresses {
    /** It has no quote, comment, route or encoded word, by which two programs could read it as different mailboxes. */
    private static final Pattern PLAIN =
            Pattern.compile("[\\w+'&-]+(\\.[\\w+'&-]+)*@[a-z\\d][a-z\\d-]*(\\.[a-z\\d][a-z\\d-]*)+");

    private static final int MAX_LENGTH = 254;

    private Addresses() {}

    /** The address in lower case, or empty unless the text is one plain address. */
    public static Optional<String> parse(String text) {
        return Optional.of(text.strip().toLowerCase(Locale.ROOT))
                .filter(address ->
                        address.length() <= MAX_LENGTH && PLAIN.matcher(address).matches());
    }
}
