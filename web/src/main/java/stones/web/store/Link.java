package stones.web.store;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A connection that is made when it is needed, and made again when it has been lost. For one thread at a time. */
final class Link implements AutoCloseable {
    private final Location location;
    private @Nullable Sql sql;

    Link(Location location) {
        this.location = location;
    }

    <T> T snapshot(Function<Sql, T> queries) {
        Sql open = begin(false);
        try {
            return queries.apply(open);
        } finally {
            rollBack(open);
        }
    }

    <T> T transaction(Function<Sql, T> work) {
        location.requirePresent();
        Sql open = begin(true);
        try {
            T result = work.apply(open);
            open.execute("commit");
            return result;
        } catch (RuntimeException | Error e) {
            rollBack(open);
            throw e;
        }
    }

    /** An idle connection may have been cut long ago, and that says nothing about the database now. */
    private Sql begin(boolean writing) {
        boolean fresh = sql == null;
        Sql open = sql == null ? new Sql(location) : sql;
        sql = open;
        try {
            open.execute(location.begin(writing));
            return open;
        } catch (RuntimeException e) {
            boolean cut = !fresh && open.isClosed();
            close();
            if (cut) {
                return begin(writing);
            }
            throw e;
        }
    }

    private void rollBack(Sql open) {
        try {
            open.execute("rollback");
        } catch (RuntimeException e) {
            close();
        }
    }

    @Override
    public void close() {
        if (sql != null) {
            sql.close();
            sql = null;
        }
    }
}
