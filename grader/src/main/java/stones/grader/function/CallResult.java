package stones.grader.function;

import java.util.regex.Pattern;

/** What became of one call of a user's function. */
public sealed interface CallResult {
    /** The text is the returned value, written as JSON where it can be. */
    record Returned(String text) implements CallResult {}

    /** The details are the traceback, or whatever else is known. */
    record Crashed(String details) implements CallResult {
        private static final Pattern OUT_OF_MEMORY = Pattern.compile(
                "MemoryError|bad_alloc|out of memory|allocation failed|Invalid array length|maximum size exceeded|SIGKILL");

        public boolean isOutOfMemory() {
            return OUT_OF_MEMORY.matcher(details).find();
        }
    }

    record TimedOut() implements CallResult {}

    /** The returned value is too long to be any grid's answer, or a sandboxed function has printed too much. */
    record TooLong() implements CallResult {}
}
