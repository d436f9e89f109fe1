package stones.testcases.read;

import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole numbers as people and spreadsheets write them. */
final class Numbers {
    /** "3.0" and "3,00" are 3, but "3,000" could be either number. */
    private static final Pattern WHOLE = Pattern.compile("([+-]?\\d{1,18})(?:[.,](?:0{1,2}|0{4,20}))?");

    private static final Pattern STATED =
            Pattern.compile("(?i)(?:[a-z][a-z ]{0,30}[:=]\\s*+)?[\"']?([^\\s\"']{1,40})[\"']?(?: moves?)?");

    private Numbers() {}

    static OptionalLong whole(CharSequence text) {
        Matcher matcher = WHOLE.matcher(text);
        return matcher.matches() ? OptionalLong.of(Long.parseLong(matcher.group(1))) : OptionalLong.empty();
    }

    /** An expected value, which may have a label, quotes or its unit. */
    static OptionalLong stated(String text) {
        Matcher matcher = STATED.matcher(text.strip());
        return matcher.matches() ? whole(matcher.group(1)) : OptionalLong.empty();
    }
}
