package stones.grader.answer;

import java.io.IOException;
import java.io.InputStream;

/** The result of reading an answer. A sequence holds no moves, because they were sent to the {@link MoveListener}. */
public sealed interface Answer {
    record Count(long count) implements Answer {}

    record Sequence() implements Answer {}

    /** A way to read answers. Throws {@link UnreadableException} if the text is not an answer of the expected kind. */
    @FunctionalInterface
    interface Notation {
        Answer read(InputStream in, Expect expect, MoveListener listener) throws IOException;
    }
}
