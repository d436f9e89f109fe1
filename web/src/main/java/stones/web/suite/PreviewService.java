package stones.web.suite;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.testcases.LimitException;
import stones.testcases.read.ParsedSuite;
import stones.testcases.report.Report;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.common.limits.BusyException;
import stones.web.common.limits.WorkPermit;
import stones.web.db.Database;

/** Makes the report that a person confirms before a suite is stored. It solves in the background, so a page can show progress. */
public record PreviewService(Database database, SuiteService suites, ExecutorService workers, Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(PreviewService.class);
    private static final Duration LIFETIME = Duration.ofDays(1);

    /** Work that has shown no progress for so long has ended with its server. */
    private static final Duration MAX_SILENCE = Duration.ofMinutes(5);

    /** The page that shows the progress asks every second, so after this long it has been closed. */
    private static final Duration MAX_UNWATCHED = Duration.ofSeconds(15);

    /** The report is empty while the work goes on. */
    record Preview(int done, int total, Optional<Report> report) {}

    /** Returns the preview's id. It waits a moment, so that a small upload's report is there at the first look. */
    String start(Caller caller, SuiteSource source, WorkPermit permit) {
        Supplier<ParsedSuite> cases = source.prepare(permit);
        String id = Secrets.newSecret();
        database.update(PreviewStore.scope(id), db -> {
            PreviewStore.deleteOlderThan(db, clock.instant().minus(LIFETIME));
            PreviewStore.insert(db, id, caller.id(), clock.instant());
        });
        WorkPermit workersPermit = permit.transfer();
        try {
            workers.submit(() -> solve(id, cases, workersPermit)).get(1500, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return id;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusyException();
        } catch (ExecutionException e) {
            database.update(PreviewStore.scope(id), db -> PreviewStore.delete(db, id));
            throw e.getCause() instanceof RuntimeException failure ? failure : new BusyException();
        }
        return id;
    }

    private void solve(String id, Supplier<ParsedSuite> cases, WorkPermit permit) {
        // It starts in the past, so that the first report is saved at once.
        AtomicLong lastSaved = new AtomicLong(System.nanoTime() - TimeUnit.SECONDS.toNanos(1));
        try (permit) {
            Report report = Report.of(cases.get(), permit.parallel((done, total) -> {
                if (System.nanoTime() - lastSaved.get() > TimeUnit.MILLISECONDS.toNanos(500)) {
                    lastSaved.set(System.nanoTime());
                    requireWatched(id);
                    save(id, new PreviewStore.Row(done, total, null, null, clock.instant()));
                }
            }));
            save(id, new PreviewStore.Row(0, 0, Json.text(report), null, clock.instant()));
        } catch (RuntimeException | OutOfMemoryError e) {
            save(id, new PreviewStore.Row(0, 0, null, explain(e), clock.instant()));
            throw e;
        }
    }

    private void requireWatched(String id) {
        if (!database.read(
                db -> PreviewStore.wasAskedForSince(db, id, clock.instant().minus(MAX_UNWATCHED)))) {
            throw new BadInputException(
                    "Solving these cases was stopped, because their page was closed. Please send them again, and keep the page open.");
        }
    }

    private static String explain(Throwable failure) {
        if (failure instanceof BadInputException || failure instanceof LimitException) {
            return String.valueOf(failure.getMessage());
        }
        LOG.error("A preview failed", failure);
        boolean outOfMemory = failure instanceof OutOfMemoryError;
        return outOfMemory ? BusyException.MESSAGE : "The judge failed at this, through no fault of yours.";
    }

    private void save(String id, PreviewStore.Row row) {
        database.update(PreviewStore.scope(id), db -> PreviewStore.update(db, id, row));
    }

    Preview get(Caller caller, String id, WorkPermit permit) {
        PreviewStore.Row row = database.read(
                        permit,
                        db -> PreviewStore.reportBytes(db, id, caller.id()),
                        db -> PreviewStore.find(db, id, caller.id()))
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "This preview has been stored or has expired."));
        if (row.failure() != null) {
            throw Refusal.invalid(row.failure());
        }
        if (row.report() == null && row.updatedAt().plus(MAX_SILENCE).isBefore(clock.instant())) {
            throw Refusal.conflict("The server was stopped while it read these cases. Please send them again.");
        }
        if (row.report() == null) {
            database.update(PreviewStore.scope(id), db -> PreviewStore.setAskedAt(db, id, clock.instant()));
        }
        return new Preview(
                row.done(), row.total(), Optional.ofNullable(row.report()).map(json -> Json.parse(json, Report.class)));
    }

    /** Stores the previewed cases as a suite, and returns how many they are. */
    int confirm(SuiteOwner owner, String id, StoreOptions options, WorkPermit permit) {
        Preview preview = get(owner.caller(), id, permit);
        Report report = preview.report().orElseThrow(() -> Refusal.conflict("The cases are still being solved."));
        if (!report.problems().isEmpty() && !options.fix()) {
            throw Refusal.invalid(
                    "Nothing was stored. Accept the corrections below, or fix the files and send them again.");
        }
        return database.write(SuiteStore.SCOPE, db -> {
            PreviewStore.delete(db, id);
            return suites.store(db, owner, report, options);
        });
    }
}
