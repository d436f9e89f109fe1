package stones.web.db;

import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** PostgreSQL's writer. Transactions run side by side, unless their scopes overlap. */
final class ParallelWriter implements TransactionWriter {
    private static final int CONNECTIONS = 8;

    private final ConnectionPool connections;
    private volatile boolean failing;

    ParallelWriter(Postgres engine) {
        connections = new ConnectionPool(engine, CONNECTIONS);
    }

    @Override
    public <T> T run(LockScope scope, Function<Handle, T> transaction, boolean keep) {
        try {
            T result = connections.transaction(scope, db -> {
                T applied = transaction.apply(db);
                if (!keep) {
                    db.rollback();
                }
                return applied;
            });
            failing = false;
            return result;
        } catch (OutageException e) {
            failing = true;
            throw e;
        }
    }

    @Override
    public boolean isFailing() {
        return failing;
    }

    @Override
    public void close() {
        connections.close();
    }
}
