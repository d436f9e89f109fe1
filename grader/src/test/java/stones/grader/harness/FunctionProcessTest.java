package stones.grader.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import stones.grader.function.CallResult;
import stones.grader.language.Harness;
import stones.grader.process.LocalProgram;
import stones.grader.process.RunningProgram;
import stones.reference.Grid;

class FunctionProcessTest {
    private static final Grid GRID = Grid.of(new int[] {2, 0});
    private static final Duration LIMIT = Duration.ofMinutes(1);

    /** It answers each grid with 1. The watchdog's first look at it during a call takes as long as the test says. */
    private static final class SlowlyWatched implements RunningProgram {
        final Semaphore looks = new Semaphore(0);
        final Semaphore endOfLook = new Semaphore(0);
        private final LocalProgram program;
        private boolean wasHeld;

        SlowlyWatched() throws Exception {
            program = new LocalProgram(List.of(
                    "sh", "-c", "read -r go; while read -r grid; do echo \"$0returned 1\"; done", Harness.MARK));
        }

        @Override
        public Duration update(boolean awaited) {
            if (wasHeld) {
                looks.release();
            } else if (awaited) {
                wasHeld = true;
                looks.release();
                endOfLook.acquireUninterruptibly();
            }
            return program.update(awaited);
        }

        @Override
        public Process root() {
            return program.root();
        }

        @Override
        public Duration used() {
            return program.used();
        }

        @Override
        public boolean wasInterrupted() {
            return false;
        }

        @Override
        public void killAll() {
            program.killAll();
        }

        @Override
        public void close() {
            program.close();
        }
    }

    /** A pool that shuts down interrupts its idle threads. */
    @Test
    void anInterruptAfterACallDoesNotEndTheProcess() throws Exception {
        SlowlyWatched program = new SlowlyWatched();
        try (FunctionProcess process = new FunctionProcess(program)) {
            FutureTask<CallResult> first = new FutureTask<>(() -> {
                CallResult result = process.call(GRID, LIMIT);
                Thread.currentThread().interrupt();
                return result;
            });
            new Thread(first).start();
            program.looks.acquire();
            program.root().outputWriter().append("one more line\n").flush();
            assertThat(first.get()).isEqualTo(new CallResult.Returned("1"));
            program.endOfLook.release();
            program.looks.acquire();

            assertThat(process.call(GRID, LIMIT)).isEqualTo(new CallResult.Returned("1"));
        }
    }
}
