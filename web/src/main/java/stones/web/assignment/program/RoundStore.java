package stones.web.assignment.program;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.grader.language.Language;
import stones.grader.program.HiddenGrids;
import stones.grader.program.ProgramRules;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.grid.CaseStore;
import stones.web.grading.JudgingState;

/** The SQL for rounds: their hidden grids, and how far a rejudge has come. */
public final class RoundStore {
    /** A rejudge waits behind all other work. */
    public static final int TURN_OF_REJUDGE = 20;

    /** So many of a rejudge's programs are in the queue at a time, so that no write is long. */
    private static final int BATCH = 500;

    private static final String NOT_JUDGED_AGAIN = """
            from judging j where j.round_id = :current and j.state = 'JUDGED' and j.submission_id is not null
            and not exists (select 1 from judging p where p.submission_id = j.submission_id and p.round_id = :proposed)""";

    private RoundStore() {}

    /** Gives a new assignment its first round, and its one case. */
    public static Assignment setUp(Handle db, Assignment assignment, ProgramRules rules, HiddenGrids grids) {
        long onlyCase = CaseStore.insert(db, assignment, "program", "program");
        CaseStore.addRevision(
                db, assignment, onlyCase, Assignment.EVERYONE, 1, new Case("", "", Grid.of(new int[] {1}), 0));
        save(db, assignment, new ProgramSetup(new ProgramSetup.Round(insert(db, assignment, grids), rules), null));
        return AssignmentStore.reload(db, assignment);
    }

    static long insert(Handle db, Assignment assignment, HiddenGrids grids) {
        String sql = "insert into judging_round (assignment_id, proposed, grids) values (?, false, ?) returning id";
        return db.select(sql, assignment.id(), Json.text(grids))
                .mapTo(Long.class)
                .one();
    }

    public static HiddenGrids grids(Handle db, long round) {
        return Json.parse(
                db.select("select grids from judging_round where id = ?", round)
                        .mapTo(String.class)
                        .one(),
                HiddenGrids.class);
    }

    public static long gridBytes(Handle db, long round) {
        return db.select("select sum(octet_length(grids)) from judging_round where id = ?", round)
                .mapTo(long.class)
                .one();
    }

    /** The judgings of a round that is left behind stay, but none of them is run any more. */
    static void save(Handle db, Assignment assignment, ProgramSetup setup) {
        AssignmentStore.saveProgram(db, assignment, setup);
        long proposed = setup.proposed() == null ? 0 : setup.proposed().id();
        db.execute("update judging_round set proposed = (id = ?) where assignment_id = ?", proposed, assignment.id());
        db.execute(
                "delete from judging where assignment_id = ? and state <> 'JUDGED' and round_id not in (?, ?)",
                assignment.id(),
                setup.current().id(),
                proposed);
    }

    /** Call this before the proposed round becomes the current one. */
    static void carryOverFailures(Handle db, ProgramSetup setup) {
        db.execute(
                "update judging set round_id = ? where round_id = ? and state = 'FAILED'",
                setup.latest().id(),
                setup.current().id());
    }

    /** No worker may ever come for them, and they would hold up the release. */
    static void failWaitingIn(Handle db, ProgramSetup.Round round, Language language, String why) {
        String sql =
                "update judging set state = 'FAILED', due_at = null, lease = '', fault = ? where round_id = ? and state = 'WAITING' and language = ?";
        db.execute(sql, why, round.id(), language);
    }

    /** Returns how many programs are back in the queue. */
    public static int retryFailures(Handle db, Assignment assignment) {
        AssignmentStore.scope(assignment).requireHeld(db);
        return db.execute(
                "update judging set state = 'WAITING', due_at = 0, leases = 0, faults = 0 where assignment_id = ? and state = 'FAILED' and submission_id is not null",
                assignment.id());
    }

    /** When the program came that has waited longest for the judging that will count. */
    public static Optional<Instant> oldestInQueue(Handle db, Assignment assignment) {
        String sql =
                "select min(received_at) from judging where round_id = ? and state in ('WAITING', 'RUNNING') and submission_id is not null";
        return db.select(sql, assignment.round().id()).mapTo(Instant.class).findOne();
    }

    /** Programs by their state in one round. */
    public static Map<JudgingState, Long> counts(Handle db, ProgramSetup.Round round) {
        return db.select(
                        "select state, count(*) from judging where round_id = ? and submission_id is not null group by state",
                        round.id())
                .map((row, context) -> Map.entry(JudgingState.valueOf(row.getString(1)), row.getLong(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    static List<Long> assignmentsInRejudge(Handle db) {
        return db.select("select assignment_id from judging_round where proposed")
                .mapTo(Long.class)
                .list();
    }

    static boolean hasMoreToQueue(Handle db, ProgramSetup setup) {
        return counts(db, setup.latest()).getOrDefault(JudgingState.WAITING, 0L) < BATCH
                && db.createQuery("select exists (select 1 " + NOT_JUDGED_AGAIN + ")")
                        .bind("current", setup.current().id())
                        .bind("proposed", setup.latest().id())
                        .mapTo(Boolean.class)
                        .one();
    }

    static void queueSome(Handle db, Assignment assignment, ProgramSetup setup) {
        AssignmentStore.scope(assignment).requireHeld(db);
        String sql = """
                insert into judging (assignment_id, account_id, submission_id, round_id, received_at, language, turn, state, due_at)
                select j.assignment_id, j.account_id, j.submission_id, :proposed, j.received_at, j.language, %d, 'WAITING', 0
                %s order by j.id limit %d""".formatted(TURN_OF_REJUDGE, NOT_JUDGED_AGAIN, BATCH);
        db.createUpdate(sql)
                .bind("current", setup.current().id())
                .bind("proposed", setup.latest().id())
                .execute();
    }
}
