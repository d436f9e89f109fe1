package stones.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import stones.web.db.DatabaseEngine;

/** Makes empty databases, and returns their JDBC URLs. {@code bench/run} starts the PostgreSQL, and removes it. */
final class BenchDatabases {
    static final int POSTGRES_PORT = Integer.parseInt(System.getenv("PGPORT"));

    private BenchDatabases() {}

    static String sqlite() throws IOException {
        Path folder = Files.createTempDirectory(Bench.FOLDER, "data");
        Path file = folder.resolve(DatabaseEngine.FILE_NAME);
        Stream.of(folder, file).forEach(path -> path.toFile().deleteOnExit());
        return "jdbc:sqlite:" + file;
    }

    static String postgres() {
        String name = "bench_" + System.nanoTime();
        Jdbi.create(postgresUrl("postgres")).useHandle(db -> db.execute("create database " + name));
        return postgresUrl(name);
    }

    private static String postgresUrl(String name) {
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=%s&password=%s"
                .formatted(POSTGRES_PORT, name, System.getenv("PGUSER"), System.getenv("PGPASSWORD"));
    }
}
