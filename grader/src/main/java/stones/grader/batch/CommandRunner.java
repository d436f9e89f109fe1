package stones.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import stones.grader.NoAnswer;
import stones.grader.process.ProcessClock;
import stones.grader.process.ProcessTree;
import stones.reference.Grid;
import stones.testcases.Limits;
import stones.testcases.Words;
import stones.testcases.write.SuiteWriter;

/** Runs a user's own program on one grid after another. Its standard streams are files, so neither side can block on a pipe. */
public final class CommandRunner implements AutoCloseable {
    private static final int POLL_MILLIS = 20;
    private static final int ERROR_TAIL = 300;

    public sealed interface Ending {}

    /** The file is written anew by the next run. */
    public record Answered(Path output, long millis) implements Ending {}

    public record Failed(NoAnswer kind, String message, long millis) implements Ending {}

    private final List<String> command;
    private final Duration timeLimit;
    private final Path folder = Files.createTempDirectory("stones-run");
    private final Path in = folder.resolve("in");
    private final Path out = folder.resolve("out");
    private final Path err = folder.resolve("err");

    public CommandRunner(List<String> command, Duration timeLimit) throws IOException {
        this.command = command;
        this.timeLimit = timeLimit;
    }

    /** After Ctrl-C, it throws {@link InterruptedException}. */
    public Ending run(Grid grid, long maxOutput) throws IOException, InterruptedException {
        Files.writeString(in, SuiteWriter.input(grid));
        long start = System.nanoTime();
        boolean ended = false;
        long millis = 0;
        int code;
        try (ProcessTree tree = new ProcessTree(new ProcessBuilder(command)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile()))) {
            ProcessClock clock = new ProcessClock(tree);
            while (!ended && clock.update().compareTo(timeLimit) < 0 && printed() <= maxOutput) {
                tree.recordDescendants();
                ended = tree.root().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
                millis = (System.nanoTime() - start) / 1_000_000;
            }
            if (tree.wasInterrupted()) {
                throw new InterruptedException();
            }
            code = ended ? tree.root().exitValue() : 0;
        }
        if (printed() > maxOutput) {
            return new Failed(
                    NoAnswer.OUTPUT_LIMIT, "The program printed more than " + maxOutput / Limits.MIB + " MiB.", millis);
        }
        if (!ended) {
            return new Failed(
                    NoAnswer.TIME_LIMIT,
                    "The program was still running after " + timeLimit.toMillis() / 1000.0 + " s of CPU time, or "
                            + ProcessClock.WALL_FACTOR + " times as long asleep.",
                    millis);
        }
        return code == 0
                ? new Answered(out, millis)
                : new Failed(
                        NoAnswer.CRASHED,
                        ("The program ended with exit code " + code + ". " + endOfErrors()).strip(),
                        millis);
    }

    private long printed() throws IOException {
        return Files.size(out) + Files.size(err);
    }

    private String endOfErrors() throws IOException {
        try (InputStream errors = Files.newInputStream(err)) {
            errors.skipNBytes(Math.max(0, Files.size(err) - ERROR_TAIL));
            return Words.line(
                    new String(errors.readNBytes(ERROR_TAIL), UTF_8).strip().replaceAll("\\s+", " "), ERROR_TAIL);
        }
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }
}
