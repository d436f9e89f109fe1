package stones.grader.cli;

import picocli.CommandLine.Option;
import stones.grader.answer.Expect;

/** The flag that every grading command shares. */
final class ExpectOption {
    @Option(names = "--expect", paramLabel = "KIND", description = "count, sequence or either (the default).")
    Expect kind = Expect.EITHER;
}
