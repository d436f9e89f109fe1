package stones.grader.function;

/** What became of one call of a user's function. */
public sealed interface CallResult {
    /** The text is the returned value, written as JSON where it can be. */
    record Returned(String text) implements CallResult {}

    /** The details are the traceback, or whatever else is known. */
    record Crashed(String details) implements CallResult {}

    record TimedOut() implements CallResult {}

    /** The returned value is too long to be any grid's answer. */
    record TooLong() implements CallResult {}
}
