package stones.web.store;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The database is out of reach or out of room. Nothing needs mending here: the next transaction connects afresh. */
public final class OutageException extends UncheckedIOException {
    OutageException(Throwable cause) {
        super(new IOException("The database cannot be used: " + cause.getMessage(), cause));
    }
}
