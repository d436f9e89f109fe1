package stones.web.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import stones.testcases.BadInputException;
import stones.web.store.Location;

/** Where the database is. A flag outranks the environment, and there a URL outranks a folder. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "The data folder, or STONES_DATA. Default: ./data")
    private @Nullable Path folder;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "PostgreSQL in place of the data folder, or STONES_DB.")
    private @Nullable String url;

    Location location() {
        if (folder != null && url != null) {
            throw new BadInputException("Give --data or --db, not both.");
        }
        return Optional.ofNullable(url)
                .map(Location::url)
                .or(() -> Optional.ofNullable(folder).map(Location::folder))
                .or(() -> Environment.get("STONES_DB").map(Location::url))
                .orElseGet(() ->
                        Location.folder(Path.of(Environment.get("STONES_DATA").orElse("data"))));
    }
}
