package stones.web.db;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.SQLiteOpenMode;
import stones.testcases.BadInputException;
import stones.web.common.OutageException;

/** One file, for one server and any number of commands. */
final class Sqlite extends DatabaseEngine {
    private static final Logger LOG = LoggerFactory.getLogger(Sqlite.class);

    private static final String SETTINGS = "?journal_mode=WAL&synchronous=FULL&foreign_keys=on&secure_delete=true"
            + "&temp_store=MEMORY&cache_size=-16000";

    private static final Pattern OUTAGES = Pattern.compile("SQLITE_(BUSY|NOMEM|READONLY|IOERR|FULL|CANTOPEN)");

    final Path file;

    /** The system's key for the file that was first opened. */
    private final AtomicReference<@Nullable Object> identity = new AtomicReference<>();

    Sqlite(Path file) {
        this.file = file.toAbsolutePath().normalize();
    }

    @Override
    SQLiteDataSource dataSource() {
        loadDriver();
        SQLiteDataSource source = new SQLiteDataSource();
        // As a URI, so that a ? or a # in the folder's name is part of the name.
        source.setUrl("jdbc:sqlite:" + file.toUri() + SETTINGS);
        // The driver ignores these two in a URL.
        source.getConfig().setBusyTimeout(20_000);
        source.getConfig().setGetGeneratedKeys(false);
        return source;
    }

    /** The driver unpacks its library into the temporary folder, and runs it from there. */
    private static void loadDriver() {
        Path folder = Path.of(System.getProperty("org.sqlite.tmpdir", FileUtils.getTempDirectoryPath()));
        requireWritable(folder);
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new BadInputException("SQLite's library cannot be run from the folder " + folder
                    + ", which may be mounted noexec. Name another with JDK_JAVA_OPTIONS=-Dorg.sqlite.tmpdir=FOLDER.");
        }
    }

    @Override
    Map<String, String> placeholders() {
        return Map.of(
                "id",
                "integer primary key autoincrement",
                "blob",
                "blob",
                "find",
                "instr",
                "char",
                "char",
                "bytewise",
                "binary");
    }

    @Override
    void configure(Jdbi pooled) {
        pooled.setStatementBuilderFactory(StatementCache.forEachConnection());
    }

    @Override
    void configure(HikariConfig pool) {
        requirePresent();
        // Without the flag that creates a file, so that a lost database does not become a new and empty one.
        SQLiteDataSource source = dataSource();
        source.getConfig().resetOpenMode(SQLiteOpenMode.CREATE);
        pool.setDataSource(source);
        // Rarer checkpoints write a busy index page fewer times, but each holds up the writer for longer.
        pool.setConnectionInitSql("pragma wal_autocheckpoint = 3000");
    }

    @Override
    TransactionWriter openWriter() {
        return new GroupCommit(this);
    }

    @Override
    String sizeQuery() {
        return "select page_count * page_size from pragma_page_count, pragma_page_size";
    }

    @Override
    boolean isConflictCode(SQLException e) {
        return e instanceof SQLiteException failure
                && failure.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_FOREIGNKEY;
    }

    /** A statement that could write takes the write lock, even though this one matches no row. */
    @Override
    void beginWrite(Handle db, LockScope scope) {
        db.execute("delete from setting where false");
    }

    @Override
    boolean isOutageCode(SQLException e) {
        SQLiteErrorCode primary = SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff);
        return OUTAGES.matcher(primary.name()).matches();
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
    Closeable lockForServer() throws IOException {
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

    /** Empties the write-ahead log. That holds up the writer while it waits for readers, so it waits only briefly, several times. */
    @Override
    void purgeDeletedRows() {
        try (Handle db = JdbiFactory.create(dataSource()).open()) {
            db.execute("pragma busy_timeout = 100");
            for (int tries = 1;
                    db.select("pragma wal_checkpoint(truncate)")
                            .mapTo(Boolean.class)
                            .one();
                    tries++) {
                if (tries == 10) {
                    throw new SQLException("a backup or another long read is running");
                }
                Thread.sleep(200);
            }
        } catch (SQLException | JdbiException e) {
            LOG.warn("Deleted rows may stay in the database's files until the server next stops: {}", e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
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

    @Override
    public String toString() {
        return file.toString();
    }
}
