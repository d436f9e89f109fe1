package stones.web.db;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import stones.web.common.OutageException;
import stones.web.common.WriteConflictException;
import stones.web.common.limits.BusyException;
import stones.web.common.limits.WorkPermit;

/** Reads run side by side on snapshots. A write has its {@link LockScope} to itself, and is on disk before it returns. */
public final class Database implements AutoCloseable {
    private static final int READERS = 6;

    private final DatabaseEngine engine;
    private final Closeable serverLock;
    private final ConnectionPool readers;
    private final TransactionWriter writer;

    private Database(DatabaseEngine engine, Closeable serverLock) {
        this.engine = engine;
        this.serverLock = serverLock;
        readers = new ConnectionPool(engine, READERS);
        writer = engine.openWriter();
    }

    /** For a command, which may run beside a server. */
    public static Database open(DatabaseEngine engine) throws IOException {
        Migrations.run(engine, false);
        return new Database(engine, () -> {});
    }

    /** For a command that must not turn a mistyped folder into a new database. */
    public static Database openExisting(DatabaseEngine engine) throws IOException {
        Migrations.requireVersion(engine);
        return open(engine);
    }

    public static Database openToServe(DatabaseEngine engine) throws IOException {
        Closeable serverLock = engine.lockForServer();
        try {
            Migrations.run(engine, true);
            return new Database(engine, serverLock);
        } catch (IOException | RuntimeException e) {
            serverLock.close();
            throw e;
        }
    }

    /** Runs queries on one snapshot. They must not call this class again, or they could wait for their own connection. */
    public <T> T read(Function<Handle, T> queries) {
        return readers.snapshot(queries);
    }

    /**
     * For queries that may load much. The first says how many bytes. If the permit must wait for room for them, it does so
     * without a connection, and both then run on a new snapshot.
     */
    public <T> T read(WorkPermit permit, ToLongFunction<Handle> bytes, Function<Handle, T> queries) {
        return read(permit, bytes::applyAsLong, Long::longValue, (db, size) -> queries.apply(db));
    }

    /** The same, where the first query finds something small that tells the size. */
    public <F, T> T read(
            WorkPermit permit, Function<Handle, F> first, ToLongFunction<F> bytes, BiFunction<Handle, F, T> rest) {
        record Try<R>(long bytes, Optional<R> result) {}
        while (true) {
            Try<T> tried = read(db -> {
                F found = first.apply(db);
                long size = bytes.applyAsLong(found);
                return new Try<>(size, permit.covers(size) ? Optional.of(rest.apply(db, found)) : Optional.empty());
            });
            if (tried.result.isPresent()) {
                return tried.result.get();
            }
            permit.reserve(tried.bytes);
        }
    }

    /** Makes room ahead of work that cannot start again, such as a write. */
    public void reserve(WorkPermit permit, ToLongFunction<Handle> bytes) {
        permit.reserve(read(bytes::applyAsLong));
    }

    /** Runs a transaction, which an exception undoes. On SQLite all other writes wait for it, so it must be short. */
    public <T> T write(LockScope scope, Function<Handle, T> transaction) {
        return run(scope, transaction, true);
    }

    /** A {@link #write} that has no result. */
    public void update(LockScope scope, Consumer<Handle> transaction) {
        write(scope, db -> {
            transaction.accept(db);
            return true;
        });
    }

    /** A {@link #write}, unless this is a dry run. That runs the transaction and then undoes it, to learn what it would do. */
    public <T> T writeOrDryRun(LockScope scope, boolean dryRun, Function<Handle, T> transaction) {
        return run(scope, transaction, !dryRun);
    }

    /** Repeats a transaction for as long as it says that there is more to do. Other writes go in between. */
    public void writeInBatches(LockScope scope, Predicate<Handle> batch) {
        boolean more = true;
        while (more) {
            if (Thread.currentThread().isInterrupted()) {
                throw new BusyException();
            }
            more = write(scope, batch::test);
        }
    }

    private <T> T run(LockScope scope, Function<Handle, T> transaction, boolean keep) {
        try {
            return writer.run(
                    scope,
                    db -> {
                        scope.hold(db);
                        return transaction.apply(db);
                    },
                    keep);
        } catch (JdbiException e) {
            throw engine.isConflict(e) ? new WriteConflictException(e) : e;
        }
    }

    /** A request's cost follows the number of its statements. */
    public long statementsRun() {
        return engine.statements.sum();
    }

    public long bytes() {
        return read(db -> db.select(engine.sizeQuery()).mapTo(Long.class).one());
    }

    public void putSetting(String name, String value) {
        update(LockScope.SETTINGS, db -> SettingStore.put(db, name, value));
    }

    /** Throws {@link OutageException} unless the database can be read and, if the last commit failed, written. */
    public void checkHealth() {
        engine.requirePresent();
        read(db -> SettingStore.find(db, "probe"));
        if (writer.isFailing()) {
            putSetting("probe", UUID.randomUUID().toString());
        }
    }

    /** Removes what was just deleted from the database's files too, where the engine can. */
    public void purgeDeletedRows() {
        engine.purgeDeletedRows();
    }

    @Override
    public void close() throws IOException {
        writer.close();
        readers.close();
        serverLock.close();
    }
}
