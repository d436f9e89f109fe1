package stones.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.batch.Results;
import stones.grader.batch.SuiteRun;
import stones.testcases.Suite;
import stones.testcases.Words;

@Command(
        description = {
            "Runs your own program on each case, and grades what it prints.",
            "It shows each optimum. For a function, see stones test, and for an assignment, stones submit.",
            "This is not a sandbox: the program can do all that you can. Run only code that you trust."
        },
        footer = {
            "",
            "The program gets a line R C and then the rows on standard input.",
            "",
            "Examples:",
            "  stones run @classic -- python3 stones.py",
            "  stones run @larger --time-limit 2 --save answers/ -- ./a.out"
        })
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "SUITE", description = SuiteArguments.SUITE_HELP)
    private String suite = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PROGRAM",
            description = "The command and its arguments, after --.")
    private List<String> program = List.of();

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "CPU time per case (default: 10). After it, the program and its child processes are killed.")
    private double seconds = 10;

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Keep the output of each run that ends normally, as NAME.txt, ready to upload.")
    private @Nullable Path folder;

    @Mixin
    private ReportOptions report = new ReportOptions();

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Duration limit = TimeLimit.of(seconds);
        Suite cases = SuiteArguments.solved(SuiteArguments.readWhole(suite, terminal), terminal);
        if (folder != null) {
            Files.createDirectories(folder);
        }
        SuiteRun runner = new SuiteRun(program, limit, report.grader(expect.kind), folder);
        return CtrlC.letFinish(terminal, () -> {
            Results results = terminal.withProgress("Running", progress -> runner.run(cases, progress));
            if (results.total() < cases.cases().size()) {
                terminal.warn("Stopped after " + results.total() + " of "
                        + Words.count(cases.cases().size(), "case") + ".");
            }
            return report.print(results, terminal);
        });
    }
}
