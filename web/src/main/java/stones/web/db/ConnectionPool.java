package stones.web.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.SqlLogger;
import org.jdbi.v3.core.statement.StatementContext;
import stones.web.common.OutageException;

/** HikariCP's connections as Jdbi handles, each lent for one transaction. */
final class ConnectionPool implements AutoCloseable {
    /** This is longer than the 5 s that HikariCP may pause between its tries to reconnect. */
    private static final Duration WAIT = Duration.ofSeconds(6);

    private final DatabaseEngine engine;
    private final HikariDataSource connections;
    private final Jdbi jdbi;

    ConnectionPool(DatabaseEngine engine, int size) {
        this.engine = engine;
        HikariConfig config = new HikariConfig();
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        // Turning it off and on around each transaction would cost SQLite two more statements.
        config.setAutoCommit(false);
        config.setConnectionTimeout(WAIT.toMillis());
        // A server starts even if it cannot connect, and recovers as a running one does.
        config.setInitializationFailTimeout(0);
        engine.configure(config);
        connections = new HikariDataSource(config);
        jdbi = JdbiFactory.create(connections);
        engine.configure(jdbi);
        jdbi.setSqlLogger(new SqlLogger() {
            @Override
            public void logBeforeExecution(StatementContext context) {
                engine.statements.increment();
            }
        });
    }

    <T> T snapshot(Function<Handle, T> queries) {
        return inTransaction(engine::beginSnapshot, queries);
    }

    <T> T transaction(Function<Handle, T> work) {
        engine.requirePresent();
        return inTransaction(db -> {}, work);
    }

    private <T> T inTransaction(Consumer<Handle> begin, Function<Handle, T> work) {
        try (Handle db = jdbi.open()) {
            try {
                begin.accept(db);
                T result = work.apply(db);
                db.commit();
                return result;
            } catch (RuntimeException | Error e) {
                rollBack(db, e);
                throw e;
            }
        } catch (JdbiException e) {
            throw engine.isOutage(e) ? new OutageException(e) : e;
        }
    }

    /** If SQLite has ended the transaction by itself, this fails, and its driver would never begin another. */
    private void rollBack(Handle db, Throwable cause) {
        try {
            db.rollback();
        } catch (JdbiException e) {
            cause.addSuppressed(e);
            connections.getHikariPoolMXBean().softEvictConnections();
        }
    }

    @Override
    public void close() {
        connections.close();
    }
}
