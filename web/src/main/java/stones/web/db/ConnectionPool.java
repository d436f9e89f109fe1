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
        try {
            return jdbi.inTransaction(db -> {
                begin.accept(db);
                return work.apply(db);
            });
        } catch (JdbiException e) {
            if (!engine.isOutage(e)) {
                throw e;
            }
            // SQLite may have ended the transaction or a kept statement by itself, which leaves its driver in a wrong
            // state.
            connections.getHikariPoolMXBean().softEvictConnections();
            throw new OutageException(e);
        }
    }

    @Override
    public void close() {
        connections.close();
    }
}
