package stones.web.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import picocli.CommandLine.Option;
import stones.web.Services;

/** Where the database is. */
final class DataOption {
    @Option(names = "--data", paramLabel = "DIR", description = "The data folder (default: ./data).")
    private Path folder = Path.of("data");

    Services open() throws IOException {
        return new Services(folder, Clock.systemUTC());
    }
}
