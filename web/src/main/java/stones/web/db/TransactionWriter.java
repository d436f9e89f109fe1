package stones.web.db;

import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Runs the transactions that write. Each is on disk before it returns. */
sealed interface TransactionWriter extends AutoCloseable permits GroupCommit, ParallelWriter {
    /** The transaction is undone if it throws, or if it is not to be kept. */
    <T> T run(LockScope scope, Function<Handle, T> transaction, boolean keep);

    /** Whether the database refused the last commit that it was asked for. */
    boolean isFailing();

    @Override
    void close();
}
