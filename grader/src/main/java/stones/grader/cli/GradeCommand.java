package stones.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import stones.grader.batch.BatchGrader;
import stones.grader.batch.ResultFormat;
import stones.testcases.Suite;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;

@Command(
        description = "Grades one student's answers, or a whole class's. Exit 0 only if all are accepted.",
        footer = {
            "",
            "Examples:",
            "  stones grade week3/ my-answers/",
            "  stones grade week3.json class.zip --expect sequence --format csv > grades.csv"
        })
final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "SUITE", description = SuiteArguments.SUITE_HELP)
    private String suite = "";

    @Parameters(
            index = "1",
            paramLabel = "ANSWERS",
            description =
                    "A folder or zip of answers named after the cases, with any extension; or a folder or zip of those, one for each student.")
    private Path answers = Path.of("");

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Mixin
    private ReportOptions report = new ReportOptions();

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<InputFile> files = Folders.list(answers);
        Suite cases = SuiteArguments.solved(SuiteArguments.readWhole(suite, terminal), terminal);
        BatchGrader batch = new BatchGrader(cases, report.grader(expect.kind));
        // Gradescope grades one student, however their upload is arranged.
        boolean maybeClass = report.format != ResultFormat.GRADESCOPE;
        return report.print(
                terminal.withProgress("Grading", progress -> batch.grade(files, maybeClass, progress)), terminal);
    }
}
