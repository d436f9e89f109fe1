package stones.grader.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;
import stones.grader.function.CallResult;
import stones.grader.process.RunningProgram;
import stones.grader.process.ShutdownHook;
import stones.reference.Grid;

/** One running {@link Harness}, or its compiler. */
public final class FunctionProcess implements AutoCloseable {
    private static final String RETURNED = "returned ";
    private static final int WATCH_MILLIS = 20;
    private static final int KILLED = 137;
    private static final Map<Integer, String> SIGNALS = Map.of(
            134,
            "It was aborted (SIGABRT).",
            136,
            "It divided by zero (SIGFPE).",
            KILLED,
            "The system ended it, probably for lack of memory (SIGKILL).",
            139,
            "It had a segmentation fault (SIGSEGV). The usual causes are an index out of range and an endless recursion.");

    private final RunningProgram program;
    private final HarnessOutput output;

    /** A read from a pipe has no time-out, so this timer ends the process instead. */
    private final Timer watchdog = new Timer(true);

    /** The grids that the harness has been sent, and whose results have not been read. */
    private final Deque<Grid> sent = new ArrayDeque<>();

    /** The process is ended once its clock reads the deadline, or if the thread is interrupted while it waits. */
    private record Wait(Thread thread, Duration deadline) {}

    /** Null while no message is awaited. */
    private volatile @Nullable Wait awaited;

    private volatile boolean timedOut;
    private String printed = "";

    public FunctionProcess(RunningProgram program) {
        this.program = program;
        output = new HarnessOutput(program.root().getInputStream(), program.maxOutput());
        watchdog.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        watch();
                    }
                },
                WATCH_MILLIS,
                WATCH_MILLIS);
    }

    private void watch() {
        Wait wait = awaited;
        Duration used = program.update(wait != null);
        if (wait == null) {
            return;
        }
        boolean late = used.compareTo(wait.deadline) >= 0;
        // The wait may have ended during the update, and a pool interrupts idle threads too. So that is asked last.
        if ((late || wait.thread.isInterrupted()) && wait.equals(awaited)) {
            timedOut |= late;
            program.killAll();
        }
    }

    /** Returns an empty message if the process ends, or is ended for its time, before it says anything. */
    String awaitMessage(Duration limit) throws InterruptedException {
        startClock(limit);
        return awaitMessage();
    }

    private void startClock(Duration limit) {
        awaited = new Wait(Thread.currentThread(), program.used().plus(limit));
    }

    private String awaitMessage() throws InterruptedException {
        String message = output.nextMessage().orElse("");
        printed = message.isEmpty() ? "" : output.printed();
        if (message.equals("crashed") || message.isEmpty()) {
            awaitEnd(!message.isEmpty());
        }
        awaited = null;
        return message;
    }

    /** For a compiler. Returns whether it succeeded. */
    public boolean awaitExit(Duration limit) throws InterruptedException {
        startClock(limit);
        awaitEnd(true);
        return exitCode() == 0;
    }

    private void awaitEnd(boolean hasMoreToSay) throws InterruptedException {
        // A harness says nothing after its crash, so a message then is a stranger's, and no reason to read on.
        if (hasMoreToSay && output.nextMessage().isPresent()) {
            program.killAll();
        }
        program.root().waitFor();
        if (program.wasInterrupted() || Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    void send(List<Grid> grids) {
        sent.addAll(grids);
        try {
            OutputStream in = program.root().getOutputStream();
            for (Grid grid : grids) {
                in.write((grid + "\n").getBytes(UTF_8));
            }
            in.flush();
        } catch (IOException processHasEnded) {
            // Its last words are read with the next result.
        }
    }

    /** Whether it is still working through grids that were sent ahead, and that this one is not the next of. */
    boolean isBusyWithOtherThan(Grid grid) {
        return !sent.isEmpty() && !grid.equals(sent.peek());
    }

    public CallResult call(Grid grid, Duration limit) throws InterruptedException {
        // Sending a large grid waits for as long as the program does not read.
        startClock(limit);
        if (sent.isEmpty()) {
            send(List.of(grid));
        }
        sent.remove();
        String message = awaitMessage();
        if (message.startsWith(RETURNED)) {
            return new CallResult.Returned(message.substring(RETURNED.length()));
        }
        if (message.equals(HarnessOutput.TOO_LONG)) {
            return new CallResult.TooLong();
        }
        return exceededLimit()
                .orElseGet(() -> new CallResult.Crashed(
                        message.isEmpty() ? (lastWords() + "\n" + howItEnded()).strip() : lastWords()));
    }

    /** The watchdog looks only now and then, so this looks once more after the last call. */
    public Optional<CallResult> exceededLimit(Duration limitForAll) {
        timedOut |= program.update(false).compareTo(limitForAll) > 0;
        return exceededLimit();
    }

    Optional<CallResult> exceededLimit() {
        OptionalInt memory = program.exceededMemory();
        if (memory.isPresent()) {
            return Optional.of(
                    new CallResult.Crashed("It ran out of memory. The limit is " + memory.getAsInt() + " MiB."));
        }
        return timedOut ? Optional.of(new CallResult.TimedOut()) : Optional.empty();
    }

    /** Whether the machine may be to blame for its end: it slept through its time, or a signal that was not ours ended it. */
    public boolean deservesAnotherTry() {
        if (exceededLimit().isPresent()) {
            return timedOut && program.hasMostlySlept();
        }
        return !program.root().isAlive() && (exitCode() == KILLED || ShutdownHook.STOPPED.contains(exitCode()));
    }

    /** What the function printed during the last call. */
    public String printed() {
        return timedOut ? output.printed() : printed;
    }

    /** What the process printed at its end, such as a traceback or a compiler's errors. */
    public String lastWords() {
        return output.printed();
    }

    public Duration timeUsed() {
        return program.used();
    }

    public boolean timedOut() {
        return timedOut;
    }

    private int exitCode() {
        return program.root().exitValue();
    }

    private String howItEnded() {
        return SIGNALS.getOrDefault(exitCode(), "Its process ended with exit code " + exitCode() + ".");
    }

    @Override
    public void close() {
        watchdog.cancel();
        program.close();
    }
}
