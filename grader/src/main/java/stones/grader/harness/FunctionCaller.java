package stones.grader.harness;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.function.CallResult;
import stones.reference.Grid;

/**
 * Calls a user's function on one grid after another. One process serves all calls, unless one of them ends it. After Ctrl-C,
 * the methods throw {@link InterruptedException}.
 */
public final class FunctionCaller implements AutoCloseable {
    private final UserFunction function;
    private @Nullable FunctionProcess process;
    private String printed = "";
    private Duration timeOfLastCall = Duration.ZERO;

    public FunctionCaller(UserFunction function) {
        this.function = function;
    }

    /** Lets the function work on the next calls' grids while its results are judged. They must fit in a pipe, which may hold only 4 KiB. */
    void sendAhead(List<Grid> grids) throws IOException, InterruptedException {
        processFor(grids.get(0)).send(grids);
    }

    /** The limit is in the time of a {@link stones.grader.process.ProcessClock}. Loading the file does not count. */
    public CallResult call(Grid grid, Duration limit) throws IOException, InterruptedException {
        FunctionProcess running = processFor(grid);
        Duration before = running.timeUsed();
        CallResult result = running.call(grid, limit);
        timeOfLastCall = running.timeUsed().minus(before);
        printed = running.printed();
        if (!(result instanceof CallResult.Returned) || running.timedOut()) {
            close();
        }
        return result instanceof CallResult.Crashed crash ? function.withLine(crash, grid) : result;
    }

    private FunctionProcess processFor(Grid next) throws IOException, InterruptedException {
        if (process != null && process.isBusyWithOtherThan(next)) {
            close();
        }
        if (process == null) {
            process = function.start();
        }
        return process;
    }

    /** What the function printed during the last call. */
    String printed() {
        return printed;
    }

    Duration timeOfLastCall() {
        return timeOfLastCall;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
