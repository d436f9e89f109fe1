package stones.testcases;

import java.util.Locale;

/** Formats numbers and quotations for messages, the same way in every locale. */
public final class Words {
    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Returns a number with its noun, such as "1 move" or "3 moves". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String quote(CharSequence text) {
        return '"' + line(text, 40) + '"';
    }

    /** Shortens a user's text to one line, and replaces the control characters that a terminal would act on. */
    public static String line(CharSequence text, int most) {
        StringBuilder line = new StringBuilder();
        text.codePoints().limit(most).map(Words::printable).forEach(line::appendCodePoint);
        return line + (line.length() < text.length() ? "..." : "");
    }

    private static int printable(int character) {
        if (Character.isISOControl(character)) {
            return Character.isWhitespace(character) ? ' ' : '?';
        }
        return Character.getType(character) == Character.SURROGATE ? '?' : character;
    }
}
