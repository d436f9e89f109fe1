package stones.web.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import stones.testcases.BadInputException;
import stones.web.db.DatabaseEngine;

/** Where the database is. A flag wins over the environment, where a URL wins over a folder. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "The data folder, or STONES_DATA. Default: ./data")
    private @Nullable Path folder;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "PostgreSQL in place of the data folder, or STONES_DB.")
    private @Nullable String url;

    DatabaseEngine engine() {
        if (folder != null && url != null) {
            throw new BadInputException("Give --data or --db, not both.");
        }
        return Optional.ofNullable(url)
                .map(DatabaseEngine::atUrl)
                .or(() -> Optional.ofNullable(folder).map(DatabaseEngine::inFolder))
                .or(() -> Environment.get("STONES_DB").map(DatabaseEngine::atUrl))
                .orElseGet(() -> DatabaseEngine.inFolder(
                        Path.of(Environment.get("STONES_DATA").orElse("data"))));
    }
}
