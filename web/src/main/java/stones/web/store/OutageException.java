package stones.web.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import stones.testcases.file.Folders;

/** The database is out of reach or out of room. Nothing needs mending here: the next transaction connects afresh. */
public final class OutageException extends UncheckedIOException {
    OutageException(Throwable cause) {
        this(
                "The database cannot be used: "
                        + (cause instanceof IOException io ? Folders.explain(io) : cause.getMessage()),
                cause);
    }

    private OutageException(String message, Throwable cause) {
        super(message, new IOException(message, cause));
    }
}
