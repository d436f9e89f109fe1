package stones.web.store;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Jdbi;
import stones.testcases.BadInputException;

/** SQLite in the data folder. Writes take turns on one connection, and each is on disk before it returns. */
public final class Database implements AutoCloseable {
    public static final String FILE_NAME = "stones.db";

    private static final int READERS = 8;

    private final HikariDataSource writer;
    private final HikariDataSource readers;
    private final Jdbi writing;
    private final Jdbi reading;

    private Database(String url) {
        writer = pool(url + "&transaction_mode=IMMEDIATE", 1);
        readers = pool(url, READERS);
        writing = Sql.configure(Jdbi.create(writer));
        reading = Sql.configure(Jdbi.create(readers));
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
                "jdbc:sqlite:" + file.toUri() + "?journal_mode=WAL&synchronous=FULL&busy_timeout=20000&foreign_keys=on";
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

    private static HikariDataSource pool(String url, int size) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        return new HikariDataSource(config);
    }

    /** Runs queries on one snapshot. */
    public <T> T read(Function<Sql, T> queries) {
        return reading.inTransaction(handle -> queries.apply(new Sql(handle)));
    }

    /** Runs queries that either pass or throw. */
    public void check(Consumer<Sql> queries) {
        reading.useTransaction(handle -> queries.accept(new Sql(handle)));
    }

    /** Runs a transaction as if no other were running. An exception undoes it. */
    public <T> T write(Function<Sql, T> transaction) {
        return writing.inTransaction(handle -> transaction.apply(new Sql(handle)));
    }

    /** Runs a transaction and then undoes it, to learn what it would do. */
    public <T> T rehearse(Function<Sql, T> transaction) {
        return writing.inTransaction(handle -> {
            T result = transaction.apply(new Sql(handle));
            handle.rollback();
            return result;
        });
    }

    public void change(Consumer<Sql> transaction) {
        writing.useTransaction(handle -> transaction.accept(new Sql(handle)));
    }

    @Override
    public void close() {
        readers.close();
        writer.close();
    }
}
