package stones.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.grader.NoAnswer;
import stones.grader.Grader;
import stones.grader.answer.Expect;
import stones.grader.process.ProcessClock;
import stones.grader.process.ProcessTree;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.testcases.Progress;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.file.Folders;
import stones.testcases.write.SuiteWriter;

/** Runs a user's own program on a suite. Its standard streams are files, so neither side can block on a pipe. */
public record ProgramRunner(
        List<String> program,
        Duration timeLimit,
        Grader grader,
        @Nullable Path saveIn) {
    private static final int POLL_MILLIS = 20;
    private static final int ERROR_TAIL = 300;

    /** After Ctrl-C, it returns the results so far. */
    public Results run(Suite suite, Progress progress) {
        List<Result> results = new ArrayList<>();
        try {
            Path folder = Files.createTempDirectory("stones-run");
            Streams streams = new Streams(folder.resolve("in"), folder.resolve("out"), folder.resolve("err"));
            Stream.of(folder, streams.in, streams.out, streams.err)
                    .forEach(path -> path.toFile().deleteOnExit());
            for (Case each : suite.cases()) {
                progress.advance(results.size(), suite.cases().size());
                Optional<Result> result = run(each, streams);
                if (result.isEmpty()) {
                    break;
                }
                results.add(result.get());
            }
        } catch (IOException e) {
            throw new BadInputException(Folders.explain(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
        return new Results(suite.name(), results, List.of());
    }

    private record Streams(Path in, Path out, Path err) {}

    private Optional<Result> run(Case against, Streams streams) throws IOException, InterruptedException {
        Files.writeString(streams.in, SuiteWriter.input(against.grid()));
        // The cap leaves room for a sequence in the longest notation, and for debugging output.
        long cap =
                16L * Limits.MIB + (grader.expect() == Expect.COUNT ? 0 : Math.min(64 * against.optimum(), 1L << 31));
        long start = System.nanoTime();
        boolean ended = false;
        long millis = 0;
        int code;
        try (ProcessTree tree = new ProcessTree(new ProcessBuilder(program)
                .redirectInput(streams.in.toFile())
                .redirectOutput(streams.out.toFile())
                .redirectError(streams.err.toFile()))) {
            ProcessClock clock = new ProcessClock(tree);
            while (!ended && clock.update().compareTo(timeLimit) < 0 && printed(streams) <= cap) {
                tree.recordDescendants();
                ended = tree.root().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
                millis = (System.nanoTime() - start) / 1_000_000;
            }
            if (tree.wasInterrupted()) {
                return Optional.empty();
            }
            code = ended ? tree.root().exitValue() : 0;
        }
        if (printed(streams) > cap) {
            return failed(
                    against,
                    NoAnswer.OUTPUT_LIMIT,
                    "The program printed more than " + cap / Limits.MIB + " MiB.",
                    millis);
        }
        if (!ended) {
            return failed(
                    against,
                    NoAnswer.TIME_LIMIT,
                    "The program was still running after " + timeLimit.toMillis() / 1000.0 + " s of CPU time, or "
                            + ProcessClock.WALL_FACTOR + " times as long asleep.",
                    millis);
        }
        if (code != 0) {
            return failed(
                    against,
                    NoAnswer.CRASHED,
                    ("The program ended with exit code " + code + ". " + endOfErrors(streams.err)).strip(),
                    millis);
        }
        if (saveIn != null) {
            Files.copy(streams.out, saveIn.resolve(against.name() + ".txt"), StandardCopyOption.REPLACE_EXISTING);
        }
        try (InputStream answer = Files.newInputStream(streams.out)) {
            return Optional.of(
                    Result.graded("", against, grader.grade(against.grid(), against.optimum(), answer), millis));
        }
    }

    private static Optional<Result> failed(Case against, NoAnswer failure, String message, long millis) {
        return Optional.of(Result.failed("", against, failure, message, millis));
    }

    private static long printed(Streams streams) throws IOException {
        return Files.size(streams.out) + Files.size(streams.err);
    }

    private static String endOfErrors(Path errors) throws IOException {
        try (InputStream in = Files.newInputStream(errors)) {
            in.skipNBytes(Math.max(0, Files.size(errors) - ERROR_TAIL));
            return Words.line(
                    new String(in.readNBytes(ERROR_TAIL), UTF_8).strip().replaceAll("\\s+", " "), ERROR_TAIL);
        }
    }
}
