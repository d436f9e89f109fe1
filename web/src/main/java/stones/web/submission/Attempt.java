package stones.web.submission;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import stones.grader.Outcome;
import stones.web.assignment.Assignment;
import stones.web.store.Sql;

/** What grading needs to know of a submission. The two flags say what a correction made of answers to its grid. */
public record Attempt(
        long id,
        long accountId,
        long caseId,
        long revisionId,
        int revision,
        Instant receivedAt,
        Outcome verdict,
        boolean earnsCredit,
        boolean usesAttempt) {
    private static final String SELECT = """
            select s.id, s.account_id, r.case_id, s.revision_id, r.number, s.received_at, s.verdict, r.earns_credit, r.uses_attempts
            from submission s join revision r on r.id = s.revision_id where s.assignment_id = ?
            """;

    public static List<Attempt> all(Sql sql, Assignment assignment) {
        sql.weigh(4 * sql.number("select count(*) from submission where assignment_id = ?", assignment.id()));
        return sql.rows(Attempt::from, SELECT + "order by s.id", assignment.id());
    }

    /**
     * Enough to give the same points as {@link #all}, in far fewer rows: the earliest attempt of each kind that can earn,
     * since a later one can only be later, and any one of each student's, which tells a zero from a blank.
     */
    public static List<Attempt> scoring(Sql sql, Assignment assignment) {
        return sql.rows(Attempt::from, """
                with samples as (
                    select (select id from submission where assignment_id = ? and account_id = m.account_id limit 1) as id
                    from member m where m.course_id = ?)
                select s.id, s.account_id, r.case_id, s.revision_id, r.number, s.received_at, s.verdict, r.earns_credit, r.uses_attempts
                from (
                    select min(id) as id, account_id, revision_id, min(received_at) as received_at, verdict from submission
                    where assignment_id = ? and verdict in ('ACCEPTED', 'NOT_OPTIMAL') group by account_id, revision_id, verdict
                    union all
                    select id, account_id, revision_id, received_at, verdict from submission where id in (select id from samples)
                ) s join revision r on r.id = s.revision_id""", assignment.id(), assignment.course().id(), assignment.id());
    }

    static List<Attempt> of(Sql sql, Assignment assignment, long student) {
        return sql.rows(Attempt::from, SELECT + "and s.account_id = ? order by s.id", assignment.id(), student);
    }

    static Optional<Attempt> find(Sql sql, Assignment assignment, long id) {
        return sql.rows(Attempt::from, SELECT + "and s.id = ?", assignment.id(), id).stream()
                .findFirst();
    }

    private static Attempt from(ResultSet row) throws SQLException {
        return new Attempt(
                row.getLong(1),
                row.getLong(2),
                row.getLong(3),
                row.getLong(4),
                row.getInt(5),
                Instant.ofEpochMilli(row.getLong(6)),
                Outcome.valueOf(row.getString(7)),
                row.getBoolean(8),
                row.getBoolean(9));
    }
}
