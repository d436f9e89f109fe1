package stones.grader.process;

import java.util.Set;

/** Runs an action if Java is told to stop, as by Ctrl-C, before this is closed. */
public final class ShutdownHook implements AutoCloseable {
    /** The exit codes after SIGHUP, SIGINT and SIGTERM. */
    public static final Set<Integer> STOPPED = Set.of(129, 130, 143);

    private final Thread thread;

    public ShutdownHook(Runnable action) {
        thread = new Thread(action);
        try {
            Runtime.getRuntime().addShutdownHook(thread);
        } catch (IllegalStateException alreadyStopping) {
            thread.start();
        }
    }

    /** Ctrl-C, or a service manager's stop, reaches a program and us together, so we may hear of it a moment later. */
    public static boolean isWhyItEnded(Process program) throws InterruptedException {
        if (!program.isAlive() && STOPPED.contains(program.exitValue())) {
            Thread.sleep(200);
        }
        return isShuttingDown();
    }

    public static boolean isShuttingDown() {
        // Java has no direct way to ask, but it refuses to change its hooks once it is stopping.
        return !remove(new Thread(() -> {}));
    }

    @Override
    public void close() {
        remove(thread);
    }

    private static boolean remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException alreadyStopping) {
            return false;
        }
    }
}
