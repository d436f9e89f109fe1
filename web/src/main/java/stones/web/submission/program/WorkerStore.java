package stones.web.submission.program;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import stones.grader.language.Language;
import stones.grader.worker.JobQueue;

/** The SQL for the workers that have asked for work. */
final class WorkerStore {
    private static final Duration KEPT_FOR = Duration.ofDays(7);

    private WorkerStore() {}

    static void see(Handle db, JobQueue.Offer worker, Instant now) {
        JudgingStore.QUEUE.requireHeld(db);
        String sql =
                "insert into worker values (?, ?, ?) on conflict (name) do update set languages = excluded.languages, last_seen = excluded.last_seen";
        db.execute(
                sql,
                worker.name(),
                worker.languages().stream().map(Language::id).collect(joining("\n")),
                now);
        db.execute("delete from worker where last_seen < ?", now.minus(KEPT_FOR));
    }

    static List<QueueService.SeenWorker> all(Handle db) {
        return db.select("select * from worker order by name")
                .mapTo(QueueService.SeenWorker.class)
                .list();
    }
}
