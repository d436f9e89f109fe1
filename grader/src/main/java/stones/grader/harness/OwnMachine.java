package stones.grader.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import stones.grader.language.Language;
import stones.grader.language.Workspace;
import stones.grader.process.LocalProgram;
import stones.grader.process.RunningProgram;
import stones.testcases.BadInputException;

/** The computer of the function's author. It is no sandbox. */
record OwnMachine(String fileName) implements Machine {
    @Override
    public Workspace newWorkspace(Language language) throws IOException {
        Path program = language.installed().stream()
                .findFirst()
                .orElseThrow(() -> new BadInputException(fileName + " needs " + language.needs + ", but "
                        + language.harness.programs().get(0)
                        + " cannot be started. Install it, and put it on the PATH."));
        Path folder = Files.createTempDirectory("stones-function");
        return new Workspace(folder, folder.toString(), program.toString(), Optional.empty());
    }

    @Override
    public Duration timeToCompile() {
        return Duration.ofMinutes(2);
    }

    @Override
    public RunningProgram startCompiler(Workspace workspace, List<String> command) throws IOException {
        return new LocalProgram(command);
    }

    @Override
    public RunningProgram startFunction(Workspace workspace, List<String> command) throws IOException {
        return new LocalProgram(command);
    }
}
