package stones.grader.answer;

import java.io.IOException;
import java.io.InputStream;

/** What was read. A sequence's moves have already gone to the {@link MoveListener}. */
public sealed interface Answer {
    record Count(long count) implements Answer {}

    record Sequence() implements Answer {}

    /** A way to read answers. Throws {@link UnreadableException} for what is no answer of the expected kind. */
    @FunctionalInterface
    interface Notation {
        Answer read(InputStream in, Expect expect, MoveListener listener) throws IOException;
    }
}
