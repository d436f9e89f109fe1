package stones.testcases.read;

import java.math.BigDecimal;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole numbers as people and spreadsheets write them. */
final class Numbers {
    /** "3.0" and "3,00" are 3, but "3,000" could be either number. */
    private static final Pattern WHOLE = Pattern.compile("([+-]?\\d{1,18})(?:[.,](?:0{1,2}|0{4,20}))?");

    /** Matches numbers as NumPy saves them: 2.000000000000000000e+00. */
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:\\.\\d{1,20})?[eE]\\+0\\d");

    private static final Pattern STATED =
            Pattern.compile("(?i)(?:[a-z][a-z ]{0,30}[:=]\\s*+)?\\[?[\"']?([^\\s\"'\\]]{1,40})[\"']?]?(?: moves?)?");

    private Numbers() {}

    static OptionalLong whole(CharSequence text) {
        Matcher matcher = WHOLE.matcher(text);
        if (matcher.matches()) {
            return OptionalLong.of(Long.parseLong(matcher.group(1)));
        }
        if (!SCIENTIFIC.matcher(text).matches()) {
            return OptionalLong.empty();
        }
        BigDecimal number = new BigDecimal(text.toString()).stripTrailingZeros();
        return number.scale() <= 0 ? OptionalLong.of(number.longValue()) : OptionalLong.empty();
    }

    /** An expected value, which may have a label, brackets, quotes or its unit. */
    static OptionalLong stated(String text) {
        Matcher matcher = STATED.matcher(text.strip());
        return matcher.matches() ? whole(matcher.group(1)) : OptionalLong.empty();
    }
}
