package stones.grader.cli;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import stones.grader.process.ShutdownHook;

/** Gives a command time to print what it has found when Ctrl-C stops it. Java then exits with 130. */
final class CtrlC {
    private static final int GRACE_SECONDS = 5;

    interface Work {
        int run() throws IOException, InterruptedException;
    }

    private CtrlC() {}

    @SuppressWarnings("try")
    static int letFinish(Terminal terminal, Work work) throws IOException, InterruptedException {
        CountDownLatch finished = new CountDownLatch(1);
        try (ShutdownHook hook = new ShutdownHook(() -> await(finished))) {
            int code = work.run();
            terminal.out().flush();
            return code;
        } finally {
            finished.countDown();
        }
    }

    private static void await(CountDownLatch finished) {
        try {
            finished.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
