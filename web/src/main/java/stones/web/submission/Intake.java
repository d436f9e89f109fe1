package stones.web.submission;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import stones.web.assignment.Assignment;
import stones.web.assignment.Extension;
import stones.web.assignment.FeedbackLevel;
import stones.web.assignment.Policy;
import stones.web.assignment.Slot;
import stones.web.assignment.Window;
import stones.web.store.Sql;

/**
 * All that decides whether a submission is taken, in one query, because a whole class submits in the last minutes.
 *
 * @param revision the number of the case's present grid
 * @param earlier the submission that already has this key, or 0
 */
record Intake(Gate gate, int revision, long earlier) {
    /** Past submissions are counted, or searched, only where the policy cares. */
    private static final String QUERY = """
            select c.voided, r.number, e.due_at, e.closes_at, e.extra_attempts,
                case when ? then (select count(*) from submission s join revision u on u.id = s.revision_id
                    where s.account_id = a.id and s.case_id = c.id and u.uses_attempts) else 0 end,
                case when ? then exists (select 1 from submission s
                    where s.account_id = a.id and s.case_id = c.id and s.revision_id = r.id and s.verdict = 'ACCEPTED') else false end,
                (select s.id from submission s where s.account_id = a.id and s.case_id = c.id and s.idempotency_key = ?)
            from assignment_case c join account a on a.id = ? join revision r on r.case_id = c.id and r.owner_id = ?
                left join extension e on e.assignment_id = c.assignment_id and e.account_id = a.id
            where c.id = ? order by r.number desc limit 1""";

    static Intake of(Sql sql, Assignment assignment, long student, Slot slot, @Nullable String key, Instant now) {
        Policy policy = assignment.policy();
        return sql.rows(
                        row -> {
                            Window window = assignment.window(
                                    new Extension(student, Sql.instant(row, 3), Sql.instant(row, 4), row.getInt(5)));
                            // An answer is taken only through an open window, and results are never released to one.
                            Gate gate = new Gate(
                                    policy.feedback(),
                                    window,
                                    now,
                                    false,
                                    row.getBoolean(1),
                                    row.getLong(6),
                                    row.getBoolean(7));
                            return new Intake(gate, row.getInt(2), row.getLong(8));
                        },
                        QUERY,
                        policy.attempts() > 0,
                        policy.feedback() == FeedbackLevel.FULL,
                        key,
                        student,
                        assignment.ownerFor(student),
                        slot.id())
                .get(0);
    }
}
