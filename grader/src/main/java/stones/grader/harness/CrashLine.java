package stones.grader.harness;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import stones.grader.function.CallResult;
import stones.grader.language.Harness;
import stones.grader.language.Source;
import stones.grader.language.Workspace;
import stones.reference.Grid;
import stones.testcases.Words;

/** Finds the line of a crash that names none, by running a second build of the function on the same grid. */
final class CrashLine {
    private static final Duration TIME_TO_CRASH = Duration.ofSeconds(5);

    private final Source source;
    private final Machine machine;
    private final Workspace workspace;
    private boolean isBuilt;
    private Optional<Harness.CrashTools> tools = Optional.empty();

    CrashLine(Source source, Machine machine, Workspace workspace) {
        this.source = source;
        this.machine = machine;
        this.workspace = workspace;
    }

    /** Its place and its text. There is none if the second build does not crash, as may be after undefined behaviour. */
    synchronized Optional<String> on(Grid grid) throws IOException, InterruptedException {
        if (!isBuilt) {
            isBuilt = true;
            tools = source.language().harness.crashTools(workspace);
            if (tools.isPresent() && outputOf(tools.get().build().compile()).isEmpty()) {
                tools = Optional.empty();
            }
        }
        Pattern place = Pattern.compile(Pattern.quote(source.fileName()) + ":(?:line )?([1-9]\\d{0,6})");
        return (tools.isEmpty() ? Optional.<String>empty() : trace(tools.get(), grid))
                .flatMap(places -> place.matcher(places).results().findFirst())
                .map(found -> Integer.parseInt(found.group(1)))
                .flatMap(number -> source.text()
                        .lines()
                        .skip(number - 1)
                        .findFirst()
                        .map(line -> source.name() + ":" + number + ": " + Words.line(line.strip(), 200)));
    }

    private Optional<String> trace(Harness.CrashTools traced, Grid grid) throws IOException, InterruptedException {
        CallResult result;
        try (FunctionProcess process = new FunctionProcess(
                machine.startFunction(workspace, traced.build().run()))) {
            if (!process.awaitMessage(TIME_TO_CRASH).equals("ready")) {
                return Optional.empty();
            }
            result = process.call(grid, TIME_TO_CRASH);
        }
        if (result instanceof CallResult.Crashed crash) {
            return Optional.of(crash.details());
        }
        // The function can print what it likes, and these become a command's arguments.
        List<String> addresses = result instanceof CallResult.Returned answer
                ? Stream.of(answer.text().split(" ", 100))
                        .filter(word -> word.matches("0x\\p{XDigit}{1,16}"))
                        .toList()
                : List.of();
        return addresses.isEmpty() || traced.symbolizer().isEmpty()
                ? Optional.empty()
                : outputOf(Stream.concat(traced.symbolizer().stream(), addresses.stream())
                        .toList());
    }

    /** Nothing if the command fails, or is not installed. */
    private Optional<String> outputOf(List<String> command) throws InterruptedException {
        try (FunctionProcess process = new FunctionProcess(machine.startCompiler(workspace, command))) {
            return process.awaitExit(machine.timeToCompile()) ? Optional.of(process.lastWords()) : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
