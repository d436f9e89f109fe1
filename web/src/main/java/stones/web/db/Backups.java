package stones.web.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.jdbi.v3.core.Handle;
import stones.testcases.BadInputException;
import stones.testcases.Words;

/**
 * A backup is an SQLite database in gzip, whichever database it came from. So gzip's checksum covers every row, and the
 * migrations that upgrade a database also upgrade an old backup.
 */
public final class Backups {
    private static final byte[] SQLITE_HEADER = "SQLite format 3\0".getBytes(UTF_8);
    private static final String LAST_BACKUP = "last backup";

    public record Contents(long accounts, long submissions) {
        private static Contents of(Map<String, Long> rows) {
            return new Contents(rows.getOrDefault("account", 0L), rows.getOrDefault("submission", 0L));
        }

        @Override
        public String toString() {
            return Words.count(accounts, "account") + " and " + Words.count(submissions, "submission");
        }
    }

    private Backups() {}

    /** Copies one snapshot, and migrates nothing, so a newer jar can back up an older server before it replaces it. */
    public static Contents write(DatabaseEngine source, Path file) throws IOException {
        int version = Migrations.requireVersion(source);
        Path folder = requireNonNull(file.toAbsolutePath().getParent(), "a file has a folder");
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("There is no folder " + folder + ".");
        }
        if (Files.exists(file) && !isReplaceable(file)) {
            throw new BadInputException(file + " exists, and is not an earlier backup. Choose another name.");
        }
        try (TemporaryDatabase temporary = new TemporaryDatabase(folder)) {
            Migrations.migrate(temporary.database, String.valueOf(version));
            Contents contents;
            try (ConnectionPool from = new ConnectionPool(source, 1);
                    ConnectionPool to = new ConnectionPool(temporary.database, 1)) {
                contents = from.snapshot(live -> to.transaction(
                        copy -> Contents.of(new TableCopier(copy).copy(live, copy, temporary.database))));
            }
            Path packed = Files.createTempFile(temporary.folder, "packed", "");
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed), 1 << 16)) {
                Files.copy(temporary.database.file, out);
            }
            moveIntoPlace(packed, file);
            return contents;
        }
    }

    /** Notes in the database that a backup of this moment is whole. Every version has the table for that. */
    public static void noteTaken(DatabaseEngine source, Instant moment) {
        try (ConnectionPool pool = new ConnectionPool(source, 1)) {
            pool.transaction(db -> {
                SettingStore.put(db, LAST_BACKUP, String.valueOf(moment.getEpochSecond()));
                return true;
            });
        }
    }

    /** In seconds since 1970, or 0 if none was noted. */
    public static long lastTaken(Database database) {
        return database.read(db -> SettingStore.find(db, LAST_BACKUP))
                .map(Long::parseLong)
                .orElse(0L);
    }

    /** The target is not touched until the whole backup has been read and found sound. */
    public static Contents restore(InputStream backup, DatabaseEngine target) throws IOException {
        try (TemporaryDatabase temporary = new TemporaryDatabase()) {
            unpack(backup, temporary.database);
            if (Migrations.version(target) > 0) {
                try (ConnectionPool existing = new ConnectionPool(target, 1)) {
                    existing.snapshot(db -> requireEmpty(db, target));
                }
            }
            try (ConnectionPool from = new ConnectionPool(temporary.database, 1);
                    Database database = Database.open(target)) {
                return from.snapshot(copy -> database.write(
                        LockScope.EVERYTHING,
                        live -> Contents.of(new TableCopier(copy).copy(copy, requireEmpty(live, target), target))));
            }
        }
    }

    private static void unpack(InputStream backup, Sqlite into) throws IOException {
        try (InputStream in = unzipped(backup);
                OutputStream out = Files.newOutputStream(into.file)) {
            out.write(SQLITE_HEADER);
            in.transferTo(out);
        } catch (ZipException | EOFException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
        try {
            if (Migrations.version(into) == 0) {
                throw damaged("it holds some other database");
            }
        } catch (BadInputException e) {
            throw new BadInputException(String.valueOf(e.getMessage()).replace("database " + into, "backup"));
        }
        Migrations.migrate(into, "latest");
    }

    /** The rest of the database, after its header. */
    private static InputStream unzipped(InputStream backup) throws IOException {
        InputStream in = new GZIPInputStream(backup, 1 << 16);
        if (!Arrays.equals(in.readNBytes(SQLITE_HEADER.length), SQLITE_HEADER)) {
            throw new ZipException("it holds no database");
        }
        return in;
    }

    private static BadInputException damaged(String cause) {
        return new BadInputException("This is not a backup, or it is damaged ("
                + cause.replace("null", "it ends too soon") + "). Nothing was changed.");
    }

    /** Everything that people store belongs to some account, so a database without accounts is empty. */
    private static Handle requireEmpty(Handle db, DatabaseEngine target) {
        if (db.select("select count(*) from account").mapTo(Long.class).one() > 0) {
            throw new BadInputException("The database " + target
                    + " is not empty, and a restore never overwrites. Name a new folder or an empty database.");
        }
        return db;
    }

    private static boolean isReplaceable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            unzipped(in).close();
            return true;
        } catch (ZipException | EOFException e) {
            return Files.size(file) == 0;
        }
    }

    /** Gives a file its name only once all of it is on disk. */
    static void moveIntoPlace(Path written, Path name) throws IOException {
        try (FileChannel channel = FileChannel.open(written, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Files.move(written, name, StandardCopyOption.ATOMIC_MOVE);
    }
}
