package stones.testcases;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/**
 * Works through a list of grids on the caller's thread, with the help of others where there is room for them. The
 * results do not depend on who did what.
 *
 * @param progress is told only on the caller's thread. If it throws, the helpers stop after their present grid.
 */
public record Parallel(Progress progress, Room room) {
    /** A helper's grid is solved in some 10 MiB and a fraction of a second. Larger ones are left to the caller. */
    private static final int MAX_CELLS_FOR_A_HELPER = 1 << 17;

    /** Fewer cells in all are solved before a thread would pay. */
    private static final int MIN_CELLS_FOR_HELP = 20_000;

    private static final int HEAP_MIB_PER_THREAD = 100;
    private static final Duration PAUSE_WITHOUT_ROOM = Duration.ofMillis(50);

    /** Decides when a helper may work. */
    @FunctionalInterface
    public interface Room {
        /** For a command, which has the machine to itself. */
        Room ALWAYS = step -> {
            step.run();
            return true;
        };

        Room NEVER = step -> false;

        /** Runs the step and returns true, or returns false at once. */
        boolean runIfFree(Runnable step);
    }

    /** Without helpers and without reports. */
    public static Parallel alone() {
        return new Parallel(Progress.NONE, Room.NEVER);
    }

    /** The work is given a checkpoint to call now and then, which may throw to stop it. */
    public <T, R> List<R> map(List<T> items, ToLongFunction<T> cells, BiFunction<T, Runnable, R> work) {
        List<Task<T, R>> tasks =
                items.stream().map(item -> new Task<>(item, work)).toList();
        try {
            if (room != Room.NEVER && items.stream().mapToLong(cells).sum() >= MIN_CELLS_FOR_HELP) {
                startHelpers(tasks.stream()
                        .filter(task -> cells.applyAsLong(task.item) <= MAX_CELLS_FOR_A_HELPER)
                        .toList());
            }
            for (int i = 0; i < tasks.size(); i++) {
                int done = i;
                tasks.get(i).runUnlessTaken(() -> progress.advance(done, tasks.size()));
            }
            return tasks.stream().map(Task::await).toList();
        } finally {
            tasks.forEach(task -> task.taken.set(true));
        }
    }

    private void startHelpers(List<? extends Task<?, ?>> tasks) {
        Runtime runtime = Runtime.getRuntime();
        long threads = Math.min(runtime.availableProcessors(), runtime.maxMemory() / Limits.MIB / HEAP_MIB_PER_THREAD);
        for (long i = 1; i < Math.min(threads, tasks.size()); i++) {
            Thread helper = new Thread(() -> tasks.forEach(this::help), "solver-helper");
            helper.setDaemon(true);
            helper.start();
        }
    }

    private void help(Task<?, ?> task) {
        while (!task.taken.get() && !room.runIfFree(task::runAsHelper)) {
            LockSupport.parkNanos(PAUSE_WITHOUT_ROOM.toNanos());
        }
    }

    private static final class Task<T, R> {
        final T item;
        final AtomicBoolean taken = new AtomicBoolean();
        private final BiFunction<T, Runnable, R> work;
        private final CompletableFuture<R> result = new CompletableFuture<>();

        Task(T item, BiFunction<T, Runnable, R> work) {
            this.item = item;
            this.work = work;
        }

        void runUnlessTaken(Runnable checkpoint) {
            if (!taken.getAndSet(true)) {
                checkpoint.run();
                result.complete(work.apply(item, checkpoint));
            }
        }

        void runAsHelper() {
            try {
                runUnlessTaken(() -> {});
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        }

        /** A helper's failure is thrown as it is, as if the caller had done the work. */
        R await() {
            try {
                return result.join();
            } catch (CompletionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException failure ? failure : e;
            }
        }
    }
}
