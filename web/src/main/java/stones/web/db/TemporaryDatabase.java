package stones.web.db;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** An SQLite database in a temporary folder. It is deleted when it is closed, or when the process is told to stop. */
public final class TemporaryDatabase implements Closeable {

    final Path folder;
    final Sqlite database;

    TemporaryDatabase(Path parent) throws IOException {
        Sqlite.requireWritable(parent);
        folder = Files.createTempDirectory(parent, ".stones-scratch");
        database = new Sqlite(folder.resolve(DatabaseEngine.FILE_NAME));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public TemporaryDatabase() throws IOException {
        this(FileUtils.getTempDirectory().toPath());
    }

    public DatabaseEngine engine() {
        return database;
    }

    @Override
    public synchronized void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }
}
