package stones.grader.worker;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import stones.grader.language.Language;
import stones.grader.process.ShutdownHook;
import stones.grader.program.ProgramJudge;
import stones.grader.program.Task;
import stones.grader.sandbox.SandboxException;
import stones.grader.submit.JudgeClient;
import stones.grader.worker.JobQueue.Job;
import stones.grader.worker.JobQueue.Report;
import stones.testcases.BadInputException;
import stones.testcases.Words;

/** Takes jobs from a queue and judges them, several at once, until it is closed. It outlasts any outage of the server. */
public final class Worker implements AutoCloseable {
    public static final int MAX_JOBS = 256;

    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** A result that cannot be delivered for longer than this has gone to another worker. */
    private static final int DELIVERIES = 120;

    private final JobQueue queue;
    private final ProgramJudge judge;
    private final String name;
    private final Consumer<String> log;
    private final List<Language> offered = new CopyOnWriteArrayList<>();
    private final Set<String> leases = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CompletableFuture<@Nullable Void> end = new CompletableFuture<>();

    /** So that an outage is logged once. */
    private final AtomicReference<String> trouble = new AtomicReference<>("");

    private interface Loop {
        void run() throws InterruptedException;
    }

    /** Starts at once, and offers each language as soon as that has passed its self-test. */
    public Worker(
            JobQueue queue, ProgramJudge judge, String name, List<Language> languages, int jobs, Consumer<String> log) {
        this.queue = queue;
        this.judge = judge;
        this.name = name;
        this.log = log;
        start(() -> offer(languages, jobs));
        start(this::renewLeases);
    }

    public static String hostName() throws IOException {
        return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
    }

    private void start(Loop loop) {
        threads.execute(() -> {
            try {
                loop.run();
            } catch (InterruptedException closed) {
                // That is how each loop ends.
            } catch (RuntimeException | Error e) {
                if (!(e instanceof BadInputException) && !end.isDone()) {
                    log.accept("The worker has stopped: " + e);
                }
                end.completeExceptionally(e);
            }
        });
    }

    private void offer(List<Language> languages, int jobs) throws InterruptedException {
        for (Language language : languages) {
            judge.problemWith(language).ifPresentOrElse(log, () -> {
                offered.add(language);
                IntStream.range(0, offered.size() == 1 ? jobs : 0).forEach(job -> start(this::work));
            });
        }
        if (offered.isEmpty()) {
            throw new SandboxException("No language can be judged here.");
        }
        log.accept("The worker " + name + " judges "
                + offered.stream().map(each -> each.title).collect(joining(", ")) + ", " + Words.count(jobs, "program")
                + " at a time.");
    }

    private void work() throws InterruptedException {
        while (!end.isDone()) {
            List<Job> leased = new ArrayList<>();
            reach(() ->
                    queue.lease(new JobQueue.Offer(name, List.copyOf(offered))).ifPresent(leased::add));
            for (Job job : leased) {
                work(job);
            }
        }
    }

    private void work(Job job) throws InterruptedException {
        leases.add(job.lease());
        Report report = judge(job.task());
        boolean delivered = false;
        for (int tries = 0; !delivered && tries < DELIVERIES; tries++) {
            delivered = reach(() -> queue.finish(job.lease(), report));
        }
        leases.remove(job.lease());
    }

    private Report judge(Task task) throws InterruptedException {
        try {
            return new Report(judge.judge(task), null);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (end.isDone() || ShutdownHook.isShuttingDown()) {
                throw new InterruptedException();
            }
            log.accept("A program could not be judged: " + e);
            return new Report(null, e.toString());
        }
    }

    private void renewLeases() throws InterruptedException {
        while (!end.isDone()) {
            Thread.sleep(JobQueue.LEASE.dividedBy(4).toMillis());
            for (String lease : leases) {
                reach(() -> queue.renew(lease));
            }
        }
    }

    /** Returns false, after a pause, if the server could not be reached. One that refuses our token ends the worker. */
    private boolean reach(Loop call) throws InterruptedException {
        try {
            call.run();
            if (!trouble.getAndSet("").isEmpty()) {
                log.accept("The server answers again.");
            }
            return true;
        } catch (JudgeClient.NotAdmittedException e) {
            throw e;
        } catch (RuntimeException e) {
            String message = String.valueOf(e.getMessage());
            if (!end.isDone() && !trouble.getAndSet(message).equals(message)) {
                log.accept(message + " The worker keeps trying.");
            }
            Thread.sleep(PAUSE.toMillis());
            return false;
        }
    }

    /** Returns once it is closed, and throws whatever keeps it from working. */
    public void await() throws InterruptedException {
        try {
            end.get();
        } catch (ExecutionException e) {
            ExceptionUtils.rethrow(e.getCause());
        }
    }

    /** Ends the sandboxes and gives their jobs back, so that those need not wait for their leases to run out. */
    @Override
    public synchronized void close() {
        end.complete(null);
        threads.shutdownNow();
        try {
            threads.awaitTermination(10, TimeUnit.SECONDS);
            for (String lease : List.copyOf(leases)) {
                leases.remove(lease);
                queue.finish(lease, new Report(null, null));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            // The leases then run out.
        }
    }
}
