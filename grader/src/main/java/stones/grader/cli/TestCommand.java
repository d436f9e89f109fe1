package stones.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.GridDrawing;
import stones.grader.answer.Expect;
import stones.grader.function.Failure;
import stones.grader.function.SiteOnlyFeature;
import stones.grader.function.TestPlan;
import stones.grader.function.Trial;
import stones.grader.function.TrialSummary;
import stones.grader.function.TrialTime;
import stones.grader.harness.TrialRunner;
import stones.grader.harness.UserFunction;
import stones.grader.language.UnusableFunctionException;
import stones.reference.Size;
import stones.testcases.Json;
import stones.testcases.Words;

@Command(
        description = {
            "Tests your minimumMoves(grid) on every 3 x 3 grid, and shows the smallest on which it fails.",
            "This is not a sandbox: the file can do all that you can. Run only code that you trust."
        },
        footer = {
            "",
            "The file is what you would paste into the original problem: a class Solution",
            "or a bare function, which returns a count or a list of moves like [[0,0,0,1]].",
            "",
            "Examples:",
            "  stones test solution.py",
            "  stones test Solution.java --any-size --time-limit 60"
        })
final class TestCommand implements Callable<Integer> {
    static final String FILE_HELP = "A file in Python, Java, C++, Go, JavaScript, TypeScript, C# or Rust.";

    private static final int MAX_PRINTED_LINES = 20;

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = FILE_HELP)
    private Path file = Path.of("");

    @Option(names = "--any-size", description = "Go on to other small shapes, and then to larger and larger grids.")
    private boolean anySize;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description =
                    "The CPU time for all grids together, on each core (default: " + TrialTime.DEFAULT_SECONDS + ").")
    private double seconds = TrialTime.DEFAULT_SECONDS;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    private record TrialJson(
            boolean passed,
            int tried,
            boolean complete,
            @Nullable Failure failure,
            @Nullable Size largest) {}

    TestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Duration limit = TimeLimit.of(seconds);
        return CtrlC.letFinish(terminal, () -> {
            try (UserFunction function = new UserFunction(file)) {
                Trial trial = new Trial(anySize ? TestPlan.anySize() : TestPlan.threeByThree(), Expect.EITHER);
                TrialTime time = new TrialTime(trial, limit);
                TrialRunner runner = new TrialRunner(
                        function, trial, time, Runtime.getRuntime().availableProcessors());
                boolean finished = terminal.withProgress("Testing", runner::run);
                function.note().ifPresent(terminal::warn);
                trial.failure().filter(SiteOnlyFeature::caused).ifPresent(failure -> {
                    throw new UnusableFunctionException(file + " cannot be tested. " + failure.message(), "");
                });
                if (json) {
                    terminal.print(Json.text(new TrialJson(
                            trial.passed(),
                            trial.tried(),
                            trial.isComplete(),
                            trial.failure().orElse(null),
                            new TrialSummary(trial, time).largest().orElse(null))));
                } else {
                    print(trial, time, finished, runner.printedOnFailure());
                }
                if (trial.failure().isPresent()) {
                    return ExitCode.REJECTED;
                }
                return trial.passed() ? ExitCode.DONE : ExitCode.INCOMPLETE;
            }
        });
    }

    private void print(Trial trial, TrialTime time, boolean finished, String printed) throws IOException {
        if (!finished) {
            terminal.print("Stopped.");
        }
        if (trial.failure().isPresent()) {
            print(trial.failure().get(), printed.lines().toList());
        } else if (finished) {
            terminal.print(trial.passed() ? "PASSED" : "INCOMPLETE");
        }
        for (String line : new TrialSummary(trial, time).lines()) {
            terminal.print(line);
        }
        OptionalLong enough = time.secondsToFinish();
        if (enough.isPresent()) {
            terminal.print("Run it again with --time-limit " + enough.getAsLong() + ".");
        }
    }

    private void print(Failure failure, List<String> printed) throws IOException {
        terminal.print(failure.verdict() + " on "
                + (failure.grid().cells() <= 100
                        ? failure.grid()
                        : failure.grid().size()) + "\n");
        terminal.print(GridDrawing.of(failure.grid()));
        terminal.print("Right answer:  " + failure.optimum());
        terminal.print("Your function: " + Words.line(Objects.requireNonNullElse(failure.returned(), "no answer"), 200)
                + "\n");
        if (!printed.isEmpty()) {
            int skipped = Math.max(0, printed.size() - MAX_PRINTED_LINES);
            terminal.print(skipped == 0 ? "It printed:" : "The last lines that it printed:");
            for (String line : printed.subList(skipped, printed.size())) {
                terminal.print("    " + Words.line(line, 200));
            }
            terminal.print("");
        }
        terminal.print(Terminal.safeLines(failure.message()) + "\n");
    }
}
