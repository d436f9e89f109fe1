package stones.web.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A temporary folder for one SQLite database. It goes when it is closed, or when the process is told to stop. */
public final class Scratch implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Scratch.class);

    final Path folder;
    final Sqlite database;

    Scratch(Path parent) throws IOException {
        Sqlite.requireWritable(parent);
        folder = Files.createTempDirectory(parent, ".stones-scratch");
        database = new Sqlite(folder.resolve(Location.FILE_NAME));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public Scratch() throws IOException {
        this(Sqlite.temporaryFolder());
    }

    public Location location() {
        return database;
    }

    @Override
    public synchronized void close() {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.deleteIfExists(file);
                }
                Files.delete(folder);
            } catch (IOException e) {
                LOG.warn("A temporary folder was left behind: {}", e.toString());
            }
        }
    }
}
