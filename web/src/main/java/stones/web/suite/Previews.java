package stones.web.suite;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.Json;
import stones.testcases.read.ParsedSuite;
import stones.testcases.report.Report;
import stones.web.http.Caller;
import stones.web.http.Refusal;
import stones.web.http.Secrets;
import stones.web.load.BusyException;
import stones.web.load.Turn;
import stones.web.store.Database;

/** Reports that wait for a person's word. They are made in the background, so that a page can show the progress. */
public final class Previews implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Previews.class);
    private static final Duration LIFE = Duration.ofDays(1);

    /** Work that has shown no progress for so long died with its server. */
    private static final Duration SILENCE = Duration.ofMinutes(5);

    /** The total is 0 while the files are still being read. The work is over once there is a report or a failure. */
    public record Preview(
            String id,
            int done,
            int total,
            @Nullable String report,
            @Nullable String failure,
            Instant updatedAt) {}

    private final Database database;

    private final Clock clock;

    /** Each job holds a place in a lane, so there are few. */
    private final ExecutorService workers = Executors.newCachedThreadPool();

    public Previews(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Waits a moment, so that a small upload's report is there at the first look. */
    String start(Caller caller, Supplier<ParsedSuite> source) {
        Turn.requireHeavy();
        String id = Secrets.fresh();
        database.change(sql -> {
            sql.update(
                    "delete from preview where updated_at < ?", clock.instant().minus(LIFE));
            sql.update(
                    "insert into preview (id, account_id, done, total, updated_at) values (?, ?, 0, 0, ?)",
                    id,
                    caller.id(),
                    clock.instant());
        });
        Turn turn = Turn.handOver();
        try {
            workers.submit(() -> {
                        try (turn) {
                            turn.begin();
                            work(id, source);
                        }
                    })
                    .get(1500, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return id;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusyException();
        } catch (ExecutionException e) {
            discard(id);
            throw Refusal.of(requireNonNull(e.getCause())).orElseThrow(() -> new IllegalStateException(e));
        }
        return id;
    }

    private void work(String id, Supplier<ParsedSuite> source) {
        AtomicLong told = new AtomicLong(System.nanoTime());
        try {
            Report report = Report.of(source.get(), (done, total) -> {
                if (done == 0 || System.nanoTime() - told.get() > 500_000_000) {
                    told.set(System.nanoTime());
                    database.change(sql -> sql.update(
                            "update preview set done = ?, total = ?, updated_at = ? where id = ?",
                            done,
                            total,
                            clock.instant(),
                            id));
                }
            });
            String json = Json.text(report);
            database.change(sql -> sql.update(
                    "update preview set report = ?, updated_at = ? where id = ?", json, clock.instant(), id));
        } catch (RuntimeException | OutOfMemoryError e) {
            String failure = Refusal.of(e).map(Refusal::detail).orElseGet(() -> {
                LOG.error("A preview failed", e);
                return "The judge failed at this, through no fault of yours.";
            });
            database.change(sql -> sql.update("update preview set failure = ? where id = ?", failure, id));
            throw e;
        }
    }

    Preview get(Caller caller, String id) {
        Preview preview = database.read(sql -> {
                    String own = " from preview where id = ? and account_id = ?";
                    sql.weigh(sql.number("select sum(octet_length(report))" + own, id, caller.id()));
                    return sql.find(
                            Preview.class,
                            "select id, done, total, report, failure, updated_at" + own,
                            id,
                            caller.id());
                })
                .orElseThrow(() -> new Refusal(404, "This preview has been stored or has expired."));
        if (preview.failure != null) {
            throw Refusal.invalid(preview.failure);
        }
        if (preview.report == null && preview.updatedAt.plus(SILENCE).isBefore(clock.instant())) {
            throw Refusal.conflict("The server was stopped while it read these cases. Please send them again.");
        }
        return preview;
    }

    void discard(String id) {
        database.change(sql -> sql.update("delete from preview where id = ?", id));
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
