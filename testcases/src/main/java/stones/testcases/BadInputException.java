package stones.testcases;

/** Thrown for input that cannot be used. The message is written for the person who supplied it. */
public class BadInputException extends RuntimeException {
    private final int line;

    public BadInputException(String message) {
        this(0, message);
    }

    public BadInputException(int line, String message) {
        super(message);
        this.line = line;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    public Problem in(String file) {
        return new Problem(file, line, getMessage());
    }
}
