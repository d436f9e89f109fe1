package stones.grader.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.replay.Numbering;
import stones.reference.Grid;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.testcases.read.ParsedSuite;

@Command(
        description = "Grades one answer to one case.",
        footer = {
            "",
            "Examples:",
            "  stones check case.in moves.txt",
            "  echo 3 | stones check case.in - --json",
            "  python3 mine.py < case.in | stones check case.in - --expect sequence"
        })
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "CASE", description = "A file with one grid, or - for standard input.")
    private String caseFile = "";

    @Parameters(
            index = "1",
            paramLabel = "ANSWER",
            description = "A file with a count or with moves, or - for standard input.")
    private String answerFile = "";

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Option(names = "--one-based", description = "The answer numbers rows and columns from 1.")
    private boolean oneBased;

    @Option(names = "--json", description = "Print the verdict as JSON.")
    private boolean json;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (caseFile.equals("-") && answerFile.equals("-")) {
            throw new BadInputException("Standard input can be the case or the answer, but not both.");
        }
        if (!answerFile.equals("-") && Files.isDirectory(Path.of(answerFile))) {
            throw new BadInputException(answerFile + " is a folder, and the answer must be a file.");
        }
        ParsedSuite parsed = SuiteArguments.readWhole(caseFile, terminal);
        Grid grid = parsed.onlyGrid();
        Grader grader =
                new Grader(expect.kind, FeedbackPolicy.EVERYTHING, oneBased ? Numbering.FROM_ONE : Numbering.FROM_ZERO);
        try (InputStream answer = answerFile.equals("-") ? terminal.in() : Files.newInputStream(Path.of(answerFile))) {
            long optimum =
                    SuiteArguments.solved(parsed, terminal).cases().get(0).optimum();
            Feedback feedback = grader.grade(grid, optimum, answer);
            terminal.print(json ? Json.text(feedback) : feedback.verdict() + ": " + feedback.message());
            return feedback.accepted() ? ExitCode.DONE : ExitCode.REJECTED;
        }
    }
}
