package stones.testcases;

/**
 * Something that is wrong in a user's file.
 *
 * @param line counted from 1, or 0 for the file as a whole
 * @param message the cause, followed by the remedy
 */
public record Problem(String file, int line, String message) {
    public String place() {
        return line == 0 || file.isEmpty() ? file : file + ":" + line;
    }

    @Override
    public String toString() {
        return file.isEmpty() ? message : place() + ": " + message;
    }
}
