package stones.grader.worker;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.language.Language;
import stones.grader.program.Judging;
import stones.grader.program.Task;

/** A server's waiting programs, as a worker sees them. A job is lent for a while, and goes to another worker if its lease runs out. */
public interface JobQueue {
    Duration LEASE = Duration.ofSeconds(30);

    /** A worker, with the languages that it can judge. */
    record Offer(String name, List<Language> languages) {}

    /** The lease is a secret that stands for this one loan. */
    record Job(String lease, Task task) {}

    /** A report with neither part gives the job back. */
    record Report(@Nullable Judging judging, @Nullable String fault) {}

    /** Waits a few seconds if there is none. */
    Optional<Job> lease(Offer worker) throws InterruptedException;

    /** This and {@link #finish} do nothing once the job has gone to another worker. */
    void renew(String lease) throws InterruptedException;

    void finish(String lease, Report report) throws InterruptedException;
}
