package stones.grader.process;

/** Runs an action if Java is told to stop, as by Ctrl-C, before this is closed. */
public final class ShutdownHook implements AutoCloseable {
    private final Thread thread;

    public ShutdownHook(Runnable action) {
        thread = new Thread(action);
        try {
            Runtime.getRuntime().addShutdownHook(thread);
        } catch (IllegalStateException alreadyStopping) {
            thread.start();
        }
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
