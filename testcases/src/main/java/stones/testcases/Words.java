package stones.testcases;

import java.util.Locale;

/** Pieces of messages, the same in every locale. */
public final class Words {
    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** "1 move", "3 moves". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String quote(CharSequence text) {
        return '"' + line(text, 40) + '"';
    }

    /** A user's text as one short line, without the control characters that could steer a terminal. */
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
