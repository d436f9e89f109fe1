package stones.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.Grader;
import stones.grader.answer.AnswerReader;
import stones.grader.answer.FinalAnswer;
import stones.grader.batch.AnswerLines;
import stones.grader.batch.BatchGrader;
import stones.grader.batch.Evaluation;
import stones.grader.batch.Grouping;
import stones.grader.batch.JsonLines;
import stones.grader.batch.ResultFormat;
import stones.testcases.BadInputException;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;
import stones.testcases.read.ParsedSuite;

@Command(
        description =
                "Grades one student's answers, a whole class's, or a file of JSON Lines. Exit 0 only if all are accepted.",
        footer = {
            "",
            "Examples:",
            "  stones grade week3/ my-answers/",
            "  stones grade week3.json class.zip --expect sequence --format csv > grades.csv",
            "  stones grade cases.jsonl answers.jsonl --extract --by model,size"
        })
final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "SUITE", description = SuiteArguments.SUITE_HELP)
    private String suite = "";

    @Parameters(
            index = "1",
            paramLabel = "ANSWERS",
            description =
                    "A folder or zip of answers named after the cases, with any extension; or a folder or zip of those, one for each student; or a download from Canvas or Moodle; or a .jsonl file with a case and an answer on each line.")
    private Path answers = Path.of("");

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Mixin
    private ReportOptions report = new ReportOptions();

    @Option(
            names = "--extract",
            description =
                    "First take the final answer out of prose: the last \\boxed{}, <answer> element, fenced block or statement such as \"The answer is 3\". Reasoning in <think> is skipped.")
    private boolean extract;

    @Option(
            names = "--by",
            paramLabel = "FIELD",
            split = ",",
            description =
                    "For JSON Lines, also sum up the verdicts by these fields of the answers or the cases. Every case has name, label, size, rows, columns and optimum.")
    private List<String> groupFields = new ArrayList<>();

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<InputFile> files = Folders.list(answers);
        boolean jsonLines = !Files.isDirectory(answers) && JsonLines.isNameOf(files.get(0));
        if (!groupFields.isEmpty() && !jsonLines) {
            throw new BadInputException("--by names a field of JSON Lines, so the answers must be a .jsonl file.");
        }
        List<String> fields = groupFields.stream().map(String::strip).toList();
        ParsedSuite parsed = SuiteArguments.read(List.of(suite), Set.copyOf(fields), terminal);
        parsed.requireUnambiguousNames();
        Suite cases = SuiteArguments.solved(SuiteArguments.requireWhole(parsed, suite, terminal), terminal);
        Grader grader = report.grader(expect.kind).withNotation(extract ? FinalAnswer::read : AnswerReader::read);
        if (jsonLines) {
            AnswerLines lines = new AnswerLines(files.get(0), cases, grader);
            Grouping grouping = new Grouping(fields, parsed.unsolvedCases());
            grouping.requireKnownFields(lines);
            return evaluate(new Evaluation(lines, grouping));
        }
        BatchGrader batch = new BatchGrader(cases, grader);
        // Gradescope grades one student, however their upload is arranged.
        boolean maybeClass = report.format != ResultFormat.GRADESCOPE;
        return report.print(
                terminal.withProgress("Grading", progress -> batch.grade(files, maybeClass, progress)), terminal);
    }

    private int evaluate(Evaluation evaluation) throws IOException {
        evaluation.write(report.format, terminal.out());
        terminal.out().flush();
        evaluation.problems().stream().limit(20).forEach(terminal::warn);
        if (evaluation.badLines() > 0) {
            terminal.warn(Words.count(evaluation.badLines(), "line") + " could not be graded.");
        }
        return evaluation.allAccepted() ? ExitCode.DONE : ExitCode.REJECTED;
    }
}
