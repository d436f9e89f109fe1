package stones.grader.cli;

import java.io.IOException;
import picocli.CommandLine.Option;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.answer.Expect;
import stones.grader.batch.ResultFormat;
import stones.grader.batch.Results;

/** How {@code grade} and {@code run} print their results. */
final class ReportOptions {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text (the default), json, jsonl, csv, junit or gradescope. Gradescope's results withhold the optimum.")
    ResultFormat format = ResultFormat.TEXT;

    Grader grader(Expect expect) {
        return new Grader(
                expect, format == ResultFormat.GRADESCOPE ? FeedbackPolicy.VERDICT_ONLY : FeedbackPolicy.EVERYTHING);
    }

    int print(Results results, Terminal terminal) throws IOException {
        format.write(results, terminal.out());
        if (format != ResultFormat.JSON && format != ResultFormat.GRADESCOPE) {
            terminal.out().flush();
            results.problems().forEach(terminal::warn);
        }
        return results.accepted() == results.total() ? ExitCode.DONE : ExitCode.REJECTED;
    }
}
