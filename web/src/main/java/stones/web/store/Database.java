package stones.web.store;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import stones.testcases.BadInputException;

/** SQLite in the data folder. Writes take turns on one connection, and each is on disk before it returns. */
public final class Database implements AutoCloseable {
    public static final String FILE_NAME = "stones.db";

    private static final int READERS = 6;

    private final GroupCommit writer;
    private final BlockingQueue<Sql> readers = new ArrayBlockingQueue<>(READERS);

    private Database(String url) {
        Sql writing = new Sql(url + "&transaction_mode=IMMEDIATE");
        // Rarer checkpoints write each busy index page once instead of many times. The log then grows to 16 MiB.
        writing.number("pragma wal_autocheckpoint = 4000");
        writer = new GroupCommit(writing);
        IntStream.range(0, READERS).forEach(i -> readers.add(new Sql(url)));
    }

    public static Database open(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
        }
        Path file = folder.resolve(FILE_NAME).toAbsolutePath();
        // As a URI, so that a ? or a # in the folder's name is part of the name.
        String url =
                "jdbc:sqlite:" + file.toUri() + "?journal_mode=WAL&synchronous=FULL&busy_timeout=20000&foreign_keys=on"
                        + "&temp_store=MEMORY&cache_size=-16000&mmap_size=1000000000&jdbc.get_generated_keys=false";
        try {
            Flyway.configure()
                    .dataSource(url + "&transaction_mode=IMMEDIATE", null, null)
                    .locations("classpath:stones/migrations")
                    .placeholders(Map.of("id", "integer primary key autoincrement", "blob", "blob"))
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw new BadInputException("The database " + file + " cannot be opened: " + cause.getMessage());
        }
        return new Database(url);
    }

    /** Runs queries on one snapshot. They must not call back into this class. */
    public <T> T read(Function<Sql, T> queries) {
        Sql sql = reader();
        try {
            return sql.onSnapshot(queries);
        } finally {
            readers.add(sql);
        }
    }

    /** Runs queries that either pass or throw. */
    public void check(Consumer<Sql> queries) {
        read(returningNothing(queries));
    }

    /** Runs a transaction as if no other were running. An exception undoes it. */
    public <T> T write(Function<Sql, T> transaction) {
        return writer.run(transaction, true);
    }

    public void change(Consumer<Sql> transaction) {
        write(returningNothing(transaction));
    }

    /** Runs a transaction and then undoes it, to learn what it would do. */
    public <T> T rehearse(Function<Sql, T> transaction) {
        return writer.run(transaction, false);
    }

    private static Function<Sql, Boolean> returningNothing(Consumer<Sql> statements) {
        return sql -> {
            statements.accept(sql);
            return true;
        };
    }

    private Sql reader() {
        try {
            return readers.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        writer.close();
        readers.forEach(Sql::close);
    }
}
