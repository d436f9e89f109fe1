package stones.web.submission.program;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.grader.answer.Expect;
import stones.grader.language.Language;
import stones.grader.program.Group;
import stones.grader.program.Judging;
import stones.grader.program.ProgramRules;
import stones.grader.program.Task;
import stones.grader.worker.JobQueue;
import stones.grader.worker.Worker;
import stones.testcases.Words;
import stones.testcases.report.Report;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.program.ProgramSetup;
import stones.web.assignment.program.RoundStore;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.common.Secrets;
import stones.web.course.CourseStore;
import stones.web.db.Database;

/** The server's side of the queue. All that it knows is in the database, so a worker may ask any server. */
public final class QueueService implements JobQueue {
    private static final Logger LOG = LoggerFactory.getLogger(QueueService.class);

    /** A stopping server finishes the requests in flight, so this is short. */
    private static final Duration WAIT_FOR_A_JOB = Duration.ofSeconds(3);

    /** A program that another server took in gives no signal here. */
    private static final Duration LOOK_AGAIN = Duration.ofMillis(250);

    private static final Duration PAUSE_AFTER_FAULT = Duration.ofSeconds(10);
    private static final int MAX_FAULTS = 3;

    /** A job that has outlived so many workers may be what ends them. */
    private static final int MAX_LEASES = 12;

    private static final int FAULTS_SHOWN = 20;

    public record SeenWorker(String name, List<String> languages, Instant lastSeen) {}

    public record Fault(long program, String login, String fault) {}

    /** For an assignment's staff. */
    public record AssignmentQueue(long waiting, List<Language> withoutWorker, boolean hasWorker, List<Fault> faults) {}

    private final Database database;
    private final Clock clock;
    private final Semaphore arrivals = new Semaphore(0);

    public QueueService(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Wakes one waiting worker. */
    void signalArrival() {
        if (arrivals.availablePermits() < Worker.MAX_JOBS) {
            arrivals.release();
        }
    }

    @Override
    public Optional<Job> lease(Offer worker) throws InterruptedException {
        database.update(JudgingStore.QUEUE, db -> WorkerStore.see(db, worker, clock.instant()));
        for (long end = System.nanoTime() + WAIT_FOR_A_JOB.toNanos(); System.nanoTime() < end; ) {
            if (database.read(db -> JudgingStore.next(db, worker.languages(), clock.instant()))
                    .isEmpty()) {
                arrivals.tryAcquire(LOOK_AGAIN.toMillis(), TimeUnit.MILLISECONDS);
                continue;
            }
            String lease = Secrets.newSecret();
            Optional<Job> job = database.write(JudgingStore.QUEUE, db -> lend(db, worker, lease))
                    .flatMap(row -> database.read(db -> task(db, row)))
                    .map(task -> new Job(lease, task));
            if (job.isPresent()) {
                return job;
            }
        }
        return Optional.empty();
    }

    private Optional<JudgingStore.Row> lend(Handle db, Offer worker, String lease) {
        Instant now = clock.instant();
        Optional<JudgingStore.Row> next = JudgingStore.next(db, worker.languages(), now);
        if (next.isPresent() && next.get().leases() >= MAX_LEASES) {
            JudgingStore.fail(db, next.get(), Words.count(MAX_LEASES, "worker") + " took it, and gave no result.");
            return Optional.empty();
        }
        return next.filter(row -> JudgingStore.lend(db, row, lease, worker.name(), now.plus(LEASE)));
    }

    /** Empty if the job has just been deleted, with its round or its sender. */
    private static Optional<Task> task(Handle db, JudgingStore.Row row) {
        if (!JudgingStore.exists(db, row)) {
            return Optional.empty();
        }
        return AssignmentStore.find(db, row.assignmentId()).map(assignment -> {
            Optional<ProgramSetup.Round> round = roundOf(assignment, row);
            List<Group> groups = round.map(
                            found -> RoundStore.grids(db, found.id()).groups(found.rules()))
                    .orElse(List.of());
            int memory = (assignment.takesPrograms()
                            ? round.orElse(assignment.round()).rules()
                            : ProgramRules.USUAL)
                    .memory();
            Long submission = row.submissionId();
            SourceText source = submission == null
                    ? JudgingStore.trialSource(db, row)
                    : ProgramStore.source(db, submission, row.language());
            Expect expect = submission == null ? assignment.settings().expect() : ProgramStore.expect(db, submission);
            return new Task(source.name(), source.language(), source.text(), expect, memory, groups);
        });
    }

    private static Optional<ProgramSetup.Round> roundOf(Assignment assignment, JudgingStore.Row row) {
        return Optional.ofNullable(row.roundId())
                .flatMap(id -> requireNonNull(assignment.program()).round(id));
    }

    @Override
    public void renew(String lease) {
        database.update(
                JudgingStore.QUEUE,
                db -> JudgingStore.renew(
                        db, lease, clock.instant(), clock.instant().plus(LEASE)));
    }

    @Override
    public void finish(String lease, Report report) {
        record Held(JudgingStore.Row row, Assignment assignment) {}
        database.read(db -> JudgingStore.withLease(db, lease)
                        .flatMap(row -> AssignmentStore.find(db, row.assignmentId())
                                .map(assignment -> new Held(row, assignment))))
                .ifPresent(held -> database.update(
                        AssignmentStore.scope(held.assignment, held.row.accountId()),
                        db -> finish(db, held.assignment, held.row, lease, report)));
    }

    private void finish(Handle db, Assignment assignment, JudgingStore.Row row, String lease, Report report) {
        Judging judging = report.judging();
        if (judging == null && report.fault() == null) {
            JudgingStore.takeBack(db, lease);
        } else if (judging != null && fits(judging, roundOf(assignment, row))) {
            if (JudgingStore.finish(db, lease, judging) && row.submissionId() != null) {
                GradeOutboxStore.markStudent(db, assignment, row.accountId());
            }
        } else {
            String fault = Words.line(
                    requireNonNullElse(report.fault(), "The worker's result does not have this assignment's groups."),
                    500);
            LOG.error("Judging {} of {} failed: {}", row.id(), assignment.path(), fault);
            if (row.faults() + 1 < MAX_FAULTS) {
                JudgingStore.retryLater(db, lease, fault, clock.instant().plus(PAUSE_AFTER_FAULT));
            } else {
                JudgingStore.fail(db, row, fault);
            }
        }
    }

    private static boolean fits(Judging judging, Optional<ProgramSetup.Round> round) {
        List<String> wanted = judging.compileError() != null
                ? List.of()
                : round.stream()
                        .flatMap(found -> found.rules().groups().stream())
                        .map(ProgramRules.GroupRules::name)
                        .toList();
        return judging.groups().stream().map(Judging.GroupResult::name).toList().equals(wanted)
                && judging.groups().stream().map(Judging.GroupResult::verdict).allMatch(Objects::nonNull);
    }

    /** Returns how many programs are back in the queue. */
    int retryFailures(AssignmentContext staff) {
        return database.write(AssignmentStore.scope(staff.assignment()), db -> {
            CourseStore.requireAccess(db, staff.access());
            return RoundStore.retryFailures(db, staff.assignment());
        });
    }

    List<SeenWorker> workers() {
        return database.read(WorkerStore::all);
    }

    /** A worker that is alive asks for a job, or renews one, more often than a lease lasts. */
    public List<SeenWorker> presentWorkers() {
        return present(workers(), clock.instant());
    }

    private static List<SeenWorker> present(List<SeenWorker> all, Instant now) {
        return all.stream()
                .filter(worker -> worker.lastSeen.plus(LEASE).isAfter(now))
                .toList();
    }

    /** Those that some worker judges now. */
    public List<Language> languages() {
        return database.read(db -> languages(db, clock.instant()));
    }

    static List<Language> languages(Handle db, Instant now) {
        List<SeenWorker> present = present(WorkerStore.all(db), now);
        return Stream.of(Language.values())
                .filter(language -> present.stream().anyMatch(worker -> worker.languages.contains(language.id())))
                .toList();
    }

    /** In all courses, with those that are being judged. */
    public long waiting() {
        return total(database.read(db -> JudgingStore.inQueue(db, Optional.empty())));
    }

    public long failed() {
        return database.read(JudgingStore::countFailed);
    }

    public AssignmentQueue of(Assignment assignment) {
        return database.read(db -> {
            Map<Language, Long> inQueue = JudgingStore.inQueue(db, Optional.of(assignment));
            List<Language> judged = languages(db, clock.instant());
            List<Language> withoutWorker = inQueue.keySet().stream()
                    .filter(language -> !judged.contains(language))
                    .sorted()
                    .toList();
            return new AssignmentQueue(
                    total(inQueue),
                    withoutWorker,
                    !judged.isEmpty(),
                    JudgingStore.faults(db, assignment, FAULTS_SHOWN));
        });
    }

    private static long total(Map<Language, Long> counts) {
        return counts.values().stream().mapToLong(count -> count).sum();
    }
}
