package stones.web.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import stones.grader.cli.ExitCode;
import stones.grader.cli.Terminal;
import stones.testcases.BadInputException;
import stones.web.db.Backups;
import stones.web.db.DatabaseEngine;

@Command(
        description = "Fills an empty database from a backup. This is also the way between SQLite and PostgreSQL.",
        footer = {
            "",
            "Examples:",
            "  stones restore monday.backup --data restored",
            "  stones restore monday.backup --db jdbc:postgresql://localhost/stones"
        })
final class RestoreCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The backup, or - for standard input.")
    private Path file = Path.of("");

    @Mixin
    private DataOption data = new DataOption();

    RestoreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        DatabaseEngine target = data.engine();
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Name a file that stones backup wrote.");
        }
        try (InputStream backup = file.toString().equals("-") ? terminal.in() : Files.newInputStream(file)) {
            terminal.warn("Restored " + Backups.restore(backup, target) + " into " + target + ".");
        }
        return ExitCode.DONE;
    }
}
