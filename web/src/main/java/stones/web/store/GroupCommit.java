package stones.web.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import stones.web.load.BusyException;

/**
 * The one writer. All transactions that are waiting share one commit, and so one sync to disk. Each has a savepoint of its
 * own, and none returns before the commit has.
 */
final class GroupCommit implements AutoCloseable {
    private final Link link;
    private final Queue<Task<?>> waiting = new ConcurrentLinkedQueue<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor();

    private volatile boolean failing;

    GroupCommit(Link link) {
        this.link = link;
    }

    /** Whether the database refused the last commit that it was asked for. */
    boolean isFailing() {
        return failing;
    }

    <T> T run(Function<Sql, T> transaction, boolean keep) {
        Task<T> task = new Task<>(transaction, keep);
        waiting.add(task);
        thread.execute(this::commitWaiting);
        try {
            task.committed.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof OutageException outage) {
                throw outage;
            }
            throw e.getCause() instanceof OutOfMemoryError
                    ? new BusyException()
                    : new IllegalStateException("the commit failed", e.getCause());
        }
        return task.outcome.get();
    }

    private void commitWaiting() {
        List<Task<?>> group = new ArrayList<>();
        for (Task<?> task = waiting.poll(); task != null; task = waiting.poll()) {
            group.add(task);
        }
        if (group.isEmpty()) {
            return;
        }
        try {
            link.transaction(open -> {
                group.forEach(task -> task.run(open));
                return true;
            });
            failing = false;
            group.forEach(task -> task.committed.complete(true));
        } catch (RuntimeException | Error e) {
            failing = true;
            group.forEach(task -> task.committed.completeExceptionally(e));
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        try {
            if (thread.awaitTermination(30, TimeUnit.SECONDS)) {
                link.close();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Task<T> {
        private final CompletableFuture<Boolean> committed = new CompletableFuture<>();
        private final Function<Sql, T> transaction;
        private final boolean keep;

        /** Returns what the transaction returned, or throws what it threw. */
        private Supplier<T> outcome = () -> {
            throw new IllegalStateException("the transaction has not run");
        };

        Task(Function<Sql, T> transaction, boolean keep) {
            this.transaction = transaction;
            this.keep = keep;
        }

        /** An outage fails the whole group, since the database may have given up the transaction. */
        void run(Sql sql) {
            boolean undo = !keep;
            sql.update("savepoint task");
            try {
                T result = transaction.apply(sql);
                outcome = () -> result;
            } catch (OutageException e) {
                throw e;
            } catch (RuntimeException e) {
                undo = true;
                outcome = () -> {
                    throw e;
                };
            }
            if (undo) {
                sql.update("rollback to savepoint task");
            }
            sql.update("release savepoint task");
        }
    }
}
