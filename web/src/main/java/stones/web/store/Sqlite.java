package stones.web.store;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import stones.testcases.BadInputException;

/** One file, for one server and any number of commands. */
final class Sqlite extends Location {
    private static final Logger LOG = LoggerFactory.getLogger(Sqlite.class);

    private static final String SETTINGS = "?journal_mode=WAL&synchronous=FULL&busy_timeout=20000&foreign_keys=on"
            + "&secure_delete=true&temp_store=MEMORY&cache_size=-16000&mmap_size=1000000000"
            + "&jdbc.get_generated_keys=false";

    private static final Set<SQLiteErrorCode> OUTAGES = Set.of(
            SQLiteErrorCode.SQLITE_BUSY,
            SQLiteErrorCode.SQLITE_NOMEM,
            SQLiteErrorCode.SQLITE_READONLY,
            SQLiteErrorCode.SQLITE_IOERR,
            SQLiteErrorCode.SQLITE_FULL,
            SQLiteErrorCode.SQLITE_CANTOPEN);

    final Path file;

    /** The system's key for the file that was first opened. */
    private final AtomicReference<@Nullable Object> identity = new AtomicReference<>();

    Sqlite(Path file) {
        this.file = file.toAbsolutePath().normalize();
    }

    @Override
    DataSource source() {
        // The driver unpacks its library there.
        requireWritable(temporaryFolder());
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl(url() + "&transaction_mode=IMMEDIATE");
        return source;
    }

    @Override
    Map<String, String> dialect() {
        return Map.of("id", "integer primary key autoincrement", "blob", "blob", "bytewise", "binary");
    }

    @Override
    Connection connect() throws SQLException {
        requirePresent();
        Connection connection = DriverManager.getConnection(url());
        try (Statement statement = connection.createStatement()) {
            // Rarer checkpoints write a busy index page fewer times, but each holds up the writer for longer.
            statement.execute("pragma wal_autocheckpoint = 3000");
            connection.setAutoCommit(false);
            statement.execute("commit");
        }
        return connection;
    }

    @Override
    String begin(boolean writing) {
        return writing ? "begin immediate" : "begin";
    }

    @Override
    boolean isOutage(SQLException e) {
        return OUTAGES.contains(SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff));
    }

    /** SQLite goes on writing to a file that has been deleted or replaced. */
    @Override
    void requirePresent() {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            if (!identity.compareAndSet(null, key) && !Objects.equals(identity.get(), key)) {
                throw new IOException(file + " has been replaced");
            }
        } catch (IOException e) {
            throw new OutageException(e);
        }
    }

    /** The system frees the lock when its process ends, however it ends. */
    @Override
    Closeable claim() throws IOException {
        FileChannel lock = lockFile("-server.lock");
        try {
            if (lock.tryLock() != null) {
                return lock;
            }
        } catch (OverlappingFileLockException e) {
            // The other server is in this very process.
        }
        lock.close();
        throw new BadInputException("Another server is already using " + file.getParent()
                + ". Stop it first, or choose another --data. Several servers can share only PostgreSQL, with --db.");
    }

    /** Waits until no other process is migrating, which Flyway does by itself only on PostgreSQL. */
    Closeable lockForMigration() throws IOException {
        FileChannel lock = lockFile("-migration.lock");
        lock.lock();
        if (!exists()) {
            createPrivately(file);
        }
        return lock;
    }

    /** It holds up the writer while it waits for readers, so it does not wait long. */
    void emptyLog() {
        try (Connection connection = source().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("pragma busy_timeout = 2000");
            try (ResultSet busy = statement.executeQuery("pragma wal_checkpoint(truncate)")) {
                if (busy.getBoolean(1)) {
                    throw new SQLException("a backup or another long read is running");
                }
            }
        } catch (SQLException e) {
            LOG.warn("Deleted rows may stay in the database's files until the server next stops: {}", e.getMessage());
        }
    }

    boolean exists() {
        if (!Files.isReadable(file) && !Files.notExists(file)) {
            throw new BadInputException("This user may not read " + file + ". Run the command as the server's user.");
        }
        return Files.exists(file);
    }

    /** SQLite gives its log the same permissions. */
    static void createPrivately(Path file) throws IOException {
        restrict(Files.createFile(file), "rw-------");
    }

    private static void restrict(Path path, String permissions) throws IOException {
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        }
    }

    static Path temporaryFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    static void requireWritable(Path folder) {
        if (!Files.isWritable(folder)) {
            throw new BadInputException("The judge needs to write in the folder " + folder + ", and cannot.");
        }
    }

    Path beside(String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    private FileChannel lockFile(String suffix) throws IOException {
        Path folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            restrict(Files.createDirectories(folder), "rwx------");
        }
        requireWritable(folder);
        return FileChannel.open(beside(suffix), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** As a URI, so that a ? or a # in the folder's name is part of the name. */
    private String url() {
        return "jdbc:sqlite:" + file.toUri() + SETTINGS;
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
