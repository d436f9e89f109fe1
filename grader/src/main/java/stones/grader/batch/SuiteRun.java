package stones.grader.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.Grader;
import stones.grader.answer.Expect;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.testcases.Progress;
import stones.testcases.Suite;
import stones.testcases.file.Folders;

/** Grades what a user's own program prints for each case of a suite. */
public record SuiteRun(
        List<String> program,
        Duration timeLimit,
        Grader grader,
        @Nullable Path saveIn) {
    /** After Ctrl-C, it returns the results so far. */
    public Results run(Suite suite, Progress progress) {
        List<Result> results = new ArrayList<>();
        try (CommandRunner runner = new CommandRunner(program, timeLimit)) {
            for (Case each : suite.cases()) {
                progress.advance(results.size(), suite.cases().size());
                results.add(grade(each, runner.run(each.grid(), maxOutput(each))));
            }
        } catch (IOException e) {
            throw new BadInputException(Folders.explain(e));
        } catch (InterruptedException ctrlC) {
            // The caller tells from their number that it was stopped.
        }
        return new Results(suite.name(), results, List.of());
    }

    /** This leaves room for a sequence in the longest notation, and for debugging output. */
    private long maxOutput(Case against) {
        return 16L * Limits.MIB + (grader.expect() == Expect.COUNT ? 0 : Math.min(64 * against.optimum(), 1L << 31));
    }

    private Result grade(Case against, CommandRunner.Ending ending) throws IOException {
        if (ending instanceof CommandRunner.Failed failed) {
            return Result.failed("", against, failed.kind(), failed.message(), failed.millis());
        }
        CommandRunner.Answered answered = (CommandRunner.Answered) ending;
        if (saveIn != null) {
            Files.copy(answered.output(), saveIn.resolve(against.name() + ".txt"), StandardCopyOption.REPLACE_EXISTING);
        }
        try (InputStream answer = Files.newInputStream(answered.output())) {
            return Result.graded(
                    "", against, grader.grade(against.grid(), against.optimum(), answer), answered.millis());
        }
    }
}
