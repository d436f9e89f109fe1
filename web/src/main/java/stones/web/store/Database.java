package stones.web.store;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import stones.web.load.Turn;

/** Reads run side by side on snapshots. Writes take turns, and each is on disk before it returns. */
public final class Database implements AutoCloseable {
    private static final int READERS = 6;
    private static final int WAIT_SECONDS = 20;

    private final Location location;
    private final Closeable claim;
    private final GroupCommit writer;
    private final Memo memo = new Memo();

    /** The one used last is used next, as its pages are warm. */
    private final BlockingDeque<Link> readers = new LinkedBlockingDeque<>();

    private Database(Location location, Closeable claim) {
        this.location = location;
        this.claim = claim;
        writer = new GroupCommit(new Link(location));
        IntStream.range(0, READERS).forEach(i -> readers.add(new Link(location)));
    }

    /** For a command, which may run beside a server. */
    public static Database open(Location location) throws IOException {
        Migrations.run(location, false);
        return new Database(location, () -> {});
    }

    /** Where a mistyped location must not become a new database. */
    public static Database openExisting(Location location) throws IOException {
        Migrations.requireVersion(location);
        return open(location);
    }

    public static Database openToServe(Location location) throws IOException {
        Closeable claim = location.claim();
        try {
            Migrations.run(location, true);
            return new Database(location, claim);
        } catch (IOException | RuntimeException e) {
            claim.close();
            throw e;
        }
    }

    /** Runs queries on one snapshot. They must not call back into this class, and may be run a second time. */
    public <T> T read(Function<Sql, T> queries) {
        while (true) {
            Link reader = reader();
            long size;
            try {
                return reader.snapshot(queries);
            } catch (Sql.TooHeavy heavy) {
                size = heavy.size;
            } finally {
                readers.addFirst(reader);
            }
            // The wait is spent without a connection, which light requests need.
            Turn.require(size);
        }
    }

    /** A read that may be answered from the {@link Memo}. The key names the queries and all their values. */
    public <T> T recall(List<?> key, Function<Sql, T> queries, Predicate<T> worthKeeping) {
        return location instanceof Sqlite ? memo.recall(key, () -> read(queries), worthKeeping) : read(queries);
    }

    public <T> T recall(List<?> key, Function<Sql, T> queries) {
        return recall(key, queries, result -> true);
    }

    /** Runs queries that either pass or throw. */
    public void check(Consumer<Sql> queries) {
        read(returningNothing(queries));
    }

    /** Runs a transaction while no other is running, on any server. An exception undoes it. */
    public <T> T write(Function<Sql, T> transaction) {
        try {
            return writer.run(transaction, true);
        } finally {
            memo.forget();
        }
    }

    /** A write that changes nothing that is ever recalled. */
    public <T> T append(Function<Sql, T> transaction) {
        return writer.run(transaction, true);
    }

    public void change(Consumer<Sql> transaction) {
        write(returningNothing(transaction));
    }

    /** Runs a transaction and then undoes it, to learn what it would do. */
    public <T> T rehearse(Function<Sql, T> transaction) {
        return writer.run(transaction, false);
    }

    /** Throws {@link OutageException} unless the database can be read, and, if the last commit failed, written. */
    public void probe() {
        location.requirePresent();
        check(sql -> sql.exists("select 1 from setting"));
        if (writer.isFailing()) {
            change(sql -> Settings.put(sql, "probe", UUID.randomUUID().toString()));
        }
    }

    /** Empties SQLite's log, which still holds what was just deleted. */
    public void forgetDeleted() {
        if (location instanceof Sqlite sqlite) {
            sqlite.emptyLog();
        }
    }

    private static Function<Sql, Boolean> returningNothing(Consumer<Sql> statements) {
        return sql -> {
            statements.accept(sql);
            return true;
        };
    }

    private Link reader() {
        try {
            Link reader = readers.pollFirst(WAIT_SECONDS, TimeUnit.SECONDS);
            if (reader == null) {
                throw new OutageException(new TimeoutException("no connection came free"));
            }
            return reader;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new OutageException(e);
        }
    }

    @Override
    public void close() throws IOException {
        writer.close();
        readers.forEach(Link::close);
        claim.close();
    }
}
