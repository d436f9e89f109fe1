package stones.testcases;

/**
 * Something that is wrong in a user's file.
 *
 * @param line counted from 1, or 0 for the file as a whole
 * @param message the cause, followed by the remedy
 */
public record Problem(String file, int line, String message) {
    /** The name of a file that was typed or piped in, and so has none. */
    public static final String TYPED = "(text)";

    public String place() {
        if (file.equals(TYPED)) {
            return line == 0 ? "" : "Line " + line;
        }
        return line == 0 || file.isEmpty() ? file : file + ":" + line;
    }

    @Override
    public String toString() {
        return place().isEmpty() ? message : place() + ": " + message;
    }
}
