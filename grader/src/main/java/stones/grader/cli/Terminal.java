package stones.grader.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import stones.testcases.Progress;
import stones.testcases.Words;

/** A command's three streams. Results go to {@code out}, and messages and progress to {@code err}. */
public record Terminal(InputStream in, Writer out, PrintWriter err) {
    private static final long PROGRESS_DELAY_MILLIS = 500;

    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        T apply(Progress progress) throws E;
    }

    public static Terminal system() {
        // System.out is avoided because it hides write errors, such as a full disk.
        Writer out =
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), 1 << 16);
        return new Terminal(System.in, out, new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true));
    }

    public void print(Object line) throws IOException {
        out.append(String.valueOf(line)).append('\n');
    }

    /** Replaces control characters, since a line may quote a file name that would otherwise control the terminal. */
    public static String safe(Object line) {
        return Words.line(line.toString(), Integer.MAX_VALUE);
    }

    /** For a user's own traceback or prints, whose line ends and tabs are kept. */
    static String safeLines(String text) {
        return text.lines().map(line -> safe(line.replace("\t", "    "))).collect(Collectors.joining("\n"));
    }

    public void warn(Object line) {
        err.println(safe(line));
    }

    /** Runs work under a progress line, which appears only on a terminal and only if the work takes a while. */
    public <T, E extends Exception> T withProgress(String doing, Work<T, E> work) throws E {
        if (!isInteractive()) {
            return work.apply(Progress.NONE);
        }
        long start = System.nanoTime();
        AtomicReference<String> counted = new AtomicReference<>("");
        Timer timer = new Timer(true);
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        err.print("\r" + doing + counted.get() + " (" + (System.nanoTime() - start) / 1_000_000_000
                                + " s)\033[K");
                        err.flush();
                    }
                },
                PROGRESS_DELAY_MILLIS,
                200);
        try {
            return work.apply((done, total) -> counted.set(" " + (done + 1) + " of " + total));
        } finally {
            timer.cancel();
            err.print("\r\033[K");
            err.flush();
        }
    }

    /** Java can only test standard input and output together, so on Linux standard error is looked up in /proc. */
    private static boolean isInteractive() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return Optional.ofNullable(System.console()).isPresent();
        }
    }
}
