package stones.web.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.jdbi.v3.core.JdbiException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import stones.grader.cli.ExitCode;
import stones.grader.cli.Terminal;
import stones.testcases.BadInputException;
import stones.web.common.OutageException;
import stones.web.db.Backups;
import stones.web.db.DatabaseEngine;

@Command(
        description = "Writes the whole database to one file, as it is at one moment, also while the server runs.",
        footer = {"", "Example:", "  stones backup monday.backup --data /var/lib/stones"})
final class BackupCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A new file, or an earlier backup to replace.")
    private Path file = Path.of("");

    @Mixin
    private DataOption data = new DataOption();

    BackupCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (file.toString().equals("-")) {
            throw new BadInputException("A backup goes to a file, so that it is whole or absent. Name one.");
        }
        DatabaseEngine source = data.engine();
        Instant begun = Instant.now();
        terminal.warn("Backed up " + Backups.write(source, file) + " from " + source + " to " + file + ".");
        try {
            Backups.noteTaken(source, begun);
        } catch (OutageException | JdbiException e) {
            terminal.warn(
                    "The backup is whole, but the database cannot be written, so the metrics will not show its time.");
        }
        return ExitCode.DONE;
    }
}
