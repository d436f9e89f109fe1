package stones.grader.process;

import java.time.Duration;
import java.util.OptionalInt;

/** A started program with all that it starts, and the clock that counts against its limit. Its errors go to its output. */
public interface RunningProgram extends AutoCloseable {
    Process root();

    /** The time as of the last {@link #update}. */
    Duration used();

    /**
     * Returns the time used. Call this every few hundredths of a second while the program runs.
     *
     * @param awaited false while the program has nothing to do but wait for us
     */
    Duration update(boolean awaited);

    /** Whether it was sleeping, and not computing, that made up its time. */
    default boolean hasMostlySlept() {
        return false;
    }

    /** The limit in MiB, if it was ended for passing that. */
    default OptionalInt exceededMemory() {
        return OptionalInt.empty();
    }

    /** How many characters it may print for one grid. */
    default long maxOutput() {
        return Long.MAX_VALUE;
    }

    /** Whether it has ended because we are being stopped, as by Ctrl-C. */
    boolean wasInterrupted() throws InterruptedException;

    void killAll();

    @Override
    void close();
}
