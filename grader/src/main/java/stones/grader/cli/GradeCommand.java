package stones.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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
import stones.grader.batch.ResultFormat;
import stones.testcases.BadInputException;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;

@Command(
        description =
                "Grades one student's answers, a whole class's, or a file of JSON Lines. Exit 0 only if all are accepted.",
        footer = {
            "",
            "Examples:",
            "  stones grade week3/ my-answers/",
            "  stones grade week3.json class.zip --expect sequence --format csv > grades.csv",
            "  stones grade cases.jsonl answers.jsonl --extract --by model"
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
                    "First take the final answer out of prose: the last \\boxed{}, <answer> element, fenced block or \"Final answer:\".")
    private boolean extract;

    @Option(
            names = "--by",
            paramLabel = "FIELD",
            description = "For JSON Lines, also sum up the verdicts for each value of this field.")
    private @Nullable String groupField;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<InputFile> files = Folders.list(answers);
        boolean jsonLines =
                !Files.isDirectory(answers) && files.get(0).extension().matches("jsonl|ndjson");
        if (groupField != null && !jsonLines) {
            throw new BadInputException("--by names a field of JSON Lines, so the answers must be a .jsonl file.");
        }
        Suite cases = SuiteArguments.solved(SuiteArguments.readWhole(suite, terminal), terminal);
        Grader grader = report.grader(expect.kind).withNotation(extract ? FinalAnswer::read : AnswerReader::read);
        if (jsonLines) {
            return evaluate(
                    new Evaluation(new AnswerLines(files.get(0), cases, grader), Optional.ofNullable(groupField)));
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
