package stones.grader.language;

/** A file does not compile, or fails before its function is called. The message has several lines. */
public final class UnusableFunctionException extends RuntimeException {
    public UnusableFunctionException(String summary, String details) {
        super(details.isEmpty() ? summary : details + "\n\n" + summary);
    }
}
