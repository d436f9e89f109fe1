package stones.grader.answer;

/** Says where and why an answer cannot be read. The grader turns it into a verdict. */
public final class UnreadableException extends RuntimeException {
    private final long line;
    private final long column;
    private final String cause;

    UnreadableException(long line, long column, String cause) {
        super(cause, null, false, false);
        this.line = line;
        this.column = column;
        this.cause = cause;
    }

    public long line() {
        return line;
    }

    public long column() {
        return column;
    }

    public String explanation() {
        return cause;
    }
}
