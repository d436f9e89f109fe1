package stones.grader.harness;

/** A file does not compile, or fails before its function is called. The message has several lines. */
public final class UnusableFunctionException extends RuntimeException {
    UnusableFunctionException(String summary, String details) {
        super(details.isEmpty() ? summary : details + "\n\n" + summary);
    }
}
