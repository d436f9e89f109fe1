package stones.web.submission;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.web.assignment.Assignment;
import stones.web.assignment.Extension;
import stones.web.assignment.Slot;
import stones.web.assignment.Window;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/**
 * All that decides whether a submission is taken, in one query, because a whole class submits in the last minutes.
 *
 * @param revision the number of the case's present grid
 * @param earlier the submission that already has this key, or 0
 */
record Intake(Gate gate, int revision, long earlier) {
    /** The student's submissions to any grid of the case. The cross join tells SQLite to start from the grids. */
    private static final String PAST = """
            from revision u cross join submission s where u.case_id = c.id and u.owner_id = r.owner_id
            and s.assignment_id = t.id and s.account_id = m.account_id and s.revision_id = u.id""";

    /** They are counted, or searched, only where it matters. */
    private static final String QUERY = """
            select c.voided, r.number, e.due_at, e.closes_at, e.extra_attempts,
                case when t.attempts > 0 then (select count(*) PAST and u.uses_attempts) else 0 end,
                case when t.feedback = 'FULL' then exists (select 1 PAST and u.id = r.id and s.verdict = 'ACCEPTED') else false end,
                case when ? then (select s.id PAST and s.key_hash = ?) else 0 end
            from assignment_case c join assignment t on t.id = c.assignment_id
            join member m on m.course_id = t.course_id and m.account_id = ? join revision r on r.case_id = c.id and r.owner_id = ?
            left join extension e on e.assignment_id = t.id and e.account_id = m.account_id
            where c.id = ? and t.edition = ? order by r.number desc limit 1""".replace("PAST", PAST);

    static Intake of(Sql sql, Assignment assignment, long student, Slot slot, @Nullable Long keyHash, Instant now) {
        return find(sql, assignment, student, slot, keyHash, now)
                .or(() -> find(sql, assignment.reload(sql), student, slot, keyHash, now))
                .orElseThrow(() -> Refusal.notFound("such case any more"));
    }

    /** Empty if the assignment has changed since it was read. */
    private static Optional<Intake> find(
            Sql sql, Assignment assignment, long student, Slot slot, @Nullable Long keyHash, Instant now) {
        Sql.RowReader<Intake> reader = row -> {
            Window window =
                    assignment.window(new Extension(student, Sql.instant(row, 3), Sql.instant(row, 4), row.getInt(5)));
            // An answer is taken only through an open window, and results are never released to one.
            Gate gate = new Gate(
                    assignment.policy().feedback(),
                    window,
                    now,
                    false,
                    row.getBoolean(1),
                    row.getLong(6),
                    row.getBoolean(7));
            return new Intake(gate, row.getInt(2), row.getLong(8));
        };
        return sql
                .rows(
                        reader,
                        QUERY,
                        keyHash != null,
                        keyHash,
                        student,
                        assignment.ownerFor(student),
                        slot.id(),
                        assignment.edition())
                .stream()
                .findFirst();
    }
}
