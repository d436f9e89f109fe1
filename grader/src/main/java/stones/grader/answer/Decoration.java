package stones.grader.answer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.testcases.Limits;

/**
 * Finds what stands around an answer's text and carries no meaning: terminal colours, LaTeX's markup, and the names of
 * types that a language prints with its values.
 */
final class Decoration {
    private static final Pattern SKIPPED = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]|\\e\\(B|\\$|&(?![a-z]++;)"
            + "|\\\\(?:[()\\[\\],;:! ]|(?:left|right|q?quad|displaystyle|hline|item|[bB]ig[lr]?)(?![a-zA-Z])|(?=[{}])|(?:begin|end)\\{[a-z*]++}(?:\\{[lcr|]++})?)"
            + "|, ?dtype=[\\w.]++");

    /** These end in a bracket, which is dropped along with the one that closes it. */
    private static final Pattern WRAPPER =
            Pattern.compile("\\\\(?:boxed|fbox|text(?:bf|tt|it)?|math(?:bf|rm|tt|it|sf)|boldsymbol)\\{"
                    + "|(?:(?:np|numpy)\\.\\w++|array|tensor|deque|Some|Ok|BigInt)\\(|Optional(?:Int|Long)?[(\\[]");

    private static final Pattern TYPE_NAME =
            Pattern.compile("(?:(?:[a-z]\\w*+\\.)*+[A-Z][\\w.$]*+|namespace)(?=[\\[({]| \\{)");

    /** Brackets that are open inside the outermost wrapper. Each is true if it is a wrapper's own. */
    private final Deque<Boolean> open = new ArrayDeque<>();

    /** Returns how many characters at the start of this text are to be skipped. It must be asked once for each token. */
    int skip(CharSequence ahead) {
        char first = ahead.charAt(0);
        if ("([{".indexOf(first) >= 0 && !open.isEmpty() && open.size() < 2 * Limits.NESTING) {
            open.push(false);
        }
        if (")]}".indexOf(first) >= 0) {
            return !open.isEmpty() && open.pop() ? 1 : 0;
        }
        Matcher found = SKIPPED.matcher(ahead);
        if (found.lookingAt()) {
            return found.end();
        }
        if (open.size() < Limits.NESTING && found.usePattern(WRAPPER).lookingAt()) {
            open.push(true);
            return found.end();
        }
        return found.usePattern(TYPE_NAME).lookingAt()
                        && !LeadingWords.hasMeaning(found.group().toLowerCase(Locale.ROOT))
                ? found.end()
                : 0;
    }

    /** If so at the end of the text, the answer was cut short. */
    boolean isOpen() {
        return open.contains(true);
    }
}
