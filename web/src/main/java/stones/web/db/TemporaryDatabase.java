package stones.web.db;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * An SQLite database in a temporary folder. It is deleted when it is closed, or when the process is told to stop. A
 * process that is killed leaves its folder behind, and the next one that makes a folder in the same place deletes it.
 */
public final class TemporaryDatabase implements Closeable {

    private static final String PREFIX = ".stones-scratch";

    /** The owner locks this file and then writes to it. The system frees the lock however the owner ends. */
    private static final String LOCK_FILE = "in-use";

    final Path folder;
    final Sqlite database;
    private final FileChannel lock;

    TemporaryDatabase(Path parent) throws IOException {
        Sqlite.requireWritable(parent);
        deleteAbandoned(parent);
        folder = Files.createTempDirectory(parent, PREFIX);
        lock = FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        lock.lock();
        lock.write(ByteBuffer.allocate(1));
        database = new Sqlite(folder.resolve(DatabaseEngine.FILE_NAME));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public TemporaryDatabase() throws IOException {
        this(FileUtils.getTempDirectory().toPath());
    }

    private static void deleteAbandoned(Path parent) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path each : folders) {
                if (isAbandoned(each)) {
                    FileUtils.deleteQuietly(each.toFile());
                }
            }
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel file = FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.WRITE)) {
            return file.size() > 0 && file.tryLock() != null;
        } catch (IOException | OverlappingFileLockException e) {
            // It is another user's, or has just been made, or is in use in this very process.
            return false;
        }
    }

    public DatabaseEngine engine() {
        return database;
    }

    @Override
    public synchronized void close() {
        IOUtils.closeQuietly(lock);
        FileUtils.deleteQuietly(folder.toFile());
    }
}
