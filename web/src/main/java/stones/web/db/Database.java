package stones.web.db;

import java.io.Closeable;
import java.io.IOException;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Reads run side by side on snapshots. Writes run one at a time, and each is on disk before it returns. */
public final class Database implements AutoCloseable {
    private static final int READERS = 6;

    private final DatabaseEngine engine;
    private final Closeable serverLock;
    private final ConnectionPool readers;
    private final GroupCommit writer;

    private Database(DatabaseEngine engine, Closeable serverLock) {
        this.engine = engine;
        this.serverLock = serverLock;
        readers = new ConnectionPool(engine, READERS);
        writer = new GroupCommit(engine);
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

    /** Runs a transaction while no other is running, on any server. An exception undoes it. */
    public <T> T write(Function<Handle, T> transaction) {
        return writer.run(transaction, true);
    }

    /** A {@link #write} that has no result. */
    public void update(Consumer<Handle> transaction) {
        write(db -> {
            transaction.accept(db);
            return true;
        });
    }

    /** Runs a transaction and then undoes it, to learn what it would do. */
    public <T> T dryRun(Function<Handle, T> transaction) {
        return writer.run(transaction, false);
    }

    /** Throws {@link OutageException} unless the database can be read and, if the last commit failed, written. */
    public void checkHealth() {
        engine.requirePresent();
        read(db -> SettingStore.find(db, "probe"));
        if (writer.isFailing()) {
            update(db -> SettingStore.put(db, "probe", UUID.randomUUID().toString()));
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
