package stones.web.submission.program;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.DefinedAttributeTemplateEngine;
import org.jspecify.annotations.Nullable;
import stones.grader.language.Language;
import stones.grader.program.FailedGrid;
import stones.grader.program.Judging;
import stones.testcases.Json;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.progress.ProgramAttemptStore;
import stones.web.db.LockScope;
import stones.web.grading.JudgingState;

/** The SQL for the queue: adding to it, lending its jobs to workers, and storing their results. */
final class JudgingStore {
    /** For choosing a job. A result is stored in its student's scope, and only while its lease is still the row's. */
    static final LockScope QUEUE = LockScope.EVERYTHING.part("queue");

    /** A test waits behind graded work. */
    static final int TURN_OF_TRIAL = 10;

    /** A row without its large columns. The submission is null for a trial, and the round for one on public grids. */
    record Row(
            long id,
            long assignmentId,
            long accountId,
            @Nullable Long submissionId,
            @Nullable Long roundId,
            Instant receivedAt,
            Language language,
            int turn,
            JudgingState state,
            @Nullable Instant dueAt,
            int leases,
            int faults,
            String fault) {
        /** One whose lease has run out waits again. */
        JudgingState stateAt(Instant now) {
            return state == JudgingState.RUNNING && !requireNonNull(dueAt).isAfter(now) ? JudgingState.WAITING : state;
        }
    }

    private static final String SELECT =
            "select id, assignment_id, account_id, submission_id, round_id, received_at, language, turn, state, due_at, leases, faults, fault from judging j where ";

    private JudgingStore() {}

    static void queueProgram(
            Handle db,
            AssignmentContext sender,
            Assignment assignment,
            long submission,
            Instant receivedAt,
            Language language,
            int turn) {
        String sql = """
                insert into judging (assignment_id, account_id, submission_id, round_id, received_at, language, turn, state, due_at)
                values (?, ?, ?, ?, ?, ?, ?, 'WAITING', 0)""";
        db.execute(
                sql,
                assignment.id(),
                sender.callerId(),
                submission,
                assignment.round().id(),
                receivedAt,
                language,
                turn);
    }

    /** It replaces the sender's last one. The round is null for public grids. */
    static void queueTrial(
            Handle db, AssignmentContext sender, @Nullable Long round, Instant receivedAt, SourceText source) {
        AssignmentStore.scope(sender.assignment(), sender.callerId()).requireHeld(db);
        db.execute(
                "delete from judging where account_id = ? and assignment_id = ? and submission_id is null",
                sender.callerId(),
                sender.assignment().id());
        String sql = """
                insert into judging (assignment_id, account_id, round_id, received_at, language, turn, state, due_at, trial_name, trial_text)
                values (?, ?, ?, ?, ?, ?, 'WAITING', 0, ?, ?)""";
        db.execute(
                sql,
                sender.assignment().id(),
                sender.callerId(),
                round,
                receivedAt,
                source.language(),
                TURN_OF_TRIAL,
                source.name(),
                source.text());
    }

    /** One for each assignment, the newest first. */
    static List<Row> trialsOf(Handle db, long account) {
        return db.select(SELECT + "account_id = ? and submission_id is null order by id desc", account)
                .mapTo(Row.class)
                .list();
    }

    static SourceText trialSource(Handle db, Row trial) {
        return db.select("select trial_name as name, language, trial_text as text from judging where id = ?", trial.id)
                .mapTo(SourceText.class)
                .one();
    }

    /** Its judging in the round that counts. */
    static Optional<Row> ofProgram(Handle db, Assignment assignment, long submission) {
        return db.select(
                        SELECT + "submission_id = ? and round_id = ?",
                        submission,
                        assignment.round().id())
                .mapTo(Row.class)
                .findOne();
    }

    static Optional<Judging> result(Handle db, Row row, boolean withHiddenGrids) {
        return db.select(
                        "select " + (withHiddenGrids ? "staff_result" : "result") + " from judging where id = ?",
                        row.id)
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.parse(json, Judging.class));
    }

    static long bytes(Handle db, Row row) {
        return db.select(
                        "select coalesce(octet_length(staff_result), 0) + coalesce(octet_length(trial_text), 0) from judging where id = ?",
                        row.id)
                .mapTo(long.class)
                .one();
    }

    /** From 1. */
    static long placeInQueue(Handle db, Row row) {
        String sql =
                "select count(*) from judging where due_at is not null and state = 'WAITING' and (turn, id) < (?, ?)";
        return 1 + db.select(sql, row.turn, row.id).mapTo(Long.class).one();
    }

    /** The job that is next for a worker with these languages. */
    static Optional<Row> next(Handle db, List<Language> languages, Instant now) {
        String sql = SELECT + """
                due_at is not null and due_at <= :now and language in (<languages>)
                and exists (select 1 from assignment a join course c on c.id = a.course_id where a.id = j.assignment_id and not c.deleted)
                order by turn, id limit 1""";
        return db.createQuery(sql)
                .bind("now", now)
                .setTemplateEngine(new DefinedAttributeTemplateEngine())
                .bindList("languages", languages)
                .mapTo(Row.class)
                .findOne();
    }

    /** Returns false if its old holder has just finished it. */
    static boolean lend(Handle db, Row row, String lease, String worker, Instant until) {
        QUEUE.requireHeld(db);
        String sql =
                "update judging set state = 'RUNNING', lease = ?, worker = ?, due_at = ?, leases = leases + 1 where id = ? and due_at is not null";
        return db.execute(sql, lease, worker, until, row.id) > 0;
    }

    static boolean exists(Handle db, Row row) {
        return db.select("select exists (select 1 from judging where id = ?)", row.id)
                .mapTo(Boolean.class)
                .one();
    }

    static Optional<Row> withLease(Handle db, String lease) {
        return db.select(SELECT + "lease <> '' and lease = ?", lease)
                .mapTo(Row.class)
                .findOne();
    }

    static void renew(Handle db, String lease, Instant now, Instant until) {
        db.execute("update judging set due_at = ? where lease <> '' and lease = ?", until, lease);
        db.execute(
                "update worker set last_seen = ? where name in (select worker from judging where lease <> '' and lease = ?)",
                now,
                lease);
    }

    /** Returns false if the job has gone to another worker. */
    static boolean finish(Handle db, String lease, Judging judging) {
        String sql = """
                update judging set state = 'JUDGED', due_at = null, lease = '', fault = '', verdicts = ?, approach = ?, result = ?, staff_result = ?
                where lease <> '' and lease = ?""";
        FailedGrid counterexample = judging.counterexample();
        Object[] values = {
            ProgramAttemptStore.text(judging.verdicts()),
            counterexample == null ? null : counterexample.approach(),
            Json.text(judging.withoutHiddenGrids()),
            Json.text(judging),
            lease
        };
        return db.execute(sql, values) > 0;
    }

    /** The worker has stopped in good order, so this loan does not count against the job. */
    static void takeBack(Handle db, String lease) {
        db.execute(
                "update judging set state = 'WAITING', due_at = 0, lease = '', leases = leases - 1 where lease <> '' and lease = ?",
                lease);
    }

    static void retryLater(Handle db, String lease, String fault, Instant when) {
        String sql =
                "update judging set state = 'WAITING', due_at = ?, lease = '', faults = faults + 1, fault = ? where lease <> '' and lease = ?";
        db.execute(sql, when, fault, lease);
    }

    static void fail(Handle db, Row row, String fault) {
        db.execute(
                "update judging set state = 'FAILED', due_at = null, lease = '', fault = ? where id = ? and leases = ? and due_at is not null",
                fault,
                row.id,
                row.leases);
    }

    /** Programs and trials that have not been judged yet, by their language. */
    static Map<Language, Long> inQueue(Handle db, Optional<Assignment> only) {
        String sql =
                "select language, count(*) from judging where due_at is not null and (? or (assignment_id = ? and submission_id is not null)) group by language";
        return db.select(sql, only.isEmpty(), only.map(Assignment::id).orElse(0L))
                .map((row, context) -> Map.entry(Language.valueOf(row.getString(1)), row.getLong(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    static long countFailed(Handle db) {
        String sql =
                "select count(*) from judging_round r cross join judging j where j.round_id = r.id and j.state = 'FAILED' and j.submission_id is not null";
        return db.select(sql).mapTo(Long.class).one();
    }

    static List<QueueService.Fault> faults(Handle db, Assignment assignment, int most) {
        String sql = """
                select j.submission_id as program, a.login, j.fault from judging j join account a on a.id = j.account_id
                where j.round_id in (?, ?) and j.state = 'FAILED' and j.submission_id is not null order by j.id limit ?""";
        return db.select(
                        sql,
                        assignment.round().id(),
                        requireNonNull(assignment.program()).latest().id(),
                        most)
                .mapTo(QueueService.Fault.class)
                .list();
    }
}
