package stones.web.lti.grades;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import stones.web.assignment.Assignment;
import stones.web.course.Course;

/** The SQL for grades on their way to an LMS. {@link GradeOutboxStore} adds them. */
final class ScoreStore {
    private static final String DUE = """
             from lti_score s join lti_column k on k.id = s.column_id join lti_course l on l.course_id = k.course_id
                join lti_platform p on p.id = l.platform_id join course c on c.id = k.course_id
                join assignment a on a.id = k.assignment_id
            where s.due_at <= ? and not c.deleted
            """;

    record Due(
            long columnId,
            long accountId,
            long version,
            int tries,
            String assignment,
            @Nested Course course) {}

    private ScoreStore() {}

    static List<Long> platformsWithWork(Handle db, Instant now) {
        return db.select("select distinct p.id" + DUE + "and p.busy_until <= ?", now, now)
                .mapTo(Long.class)
                .list();
    }

    /** Also those that wait for their next try. */
    static long countWaiting(Handle db) {
        return db.select("select count(*)" + DUE + "and s.state = 'WAITING'", Long.MAX_VALUE)
                .mapTo(Long.class)
                .one();
    }

    /** Those that have failed least go first, so that one refusing course holds up no other. */
    static List<Due> due(Handle db, long platform, Instant now, int most) {
        String columns =
                "select s.column_id, s.account_id, s.version, s.tries, a.slug as assignment, c.id, c.slug, c.title, c.time_zone, c.trust_assistants";
        return db.select(columns + DUE + "and p.id = ? order by s.tries, s.due_at limit ?", now, platform, most)
                .mapTo(Due.class)
                .list();
    }

    /** Takes the right to send to a platform, and returns whether it was free. */
    static boolean takeLease(Handle db, long platform, String sender, Instant now, Instant until) {
        return db.execute(
                        "update lti_platform set sender = ?, busy_until = ? where id = ? and busy_until <= ?",
                        sender,
                        until,
                        platform,
                        now)
                > 0;
    }

    /** Returns false if another server has had the lease meanwhile. */
    static boolean renewLease(Handle db, long platform, String sender, Instant until) {
        return db.execute("update lti_platform set busy_until = ? where id = ? and sender = ?", until, platform, sender)
                > 0;
    }

    static void endLease(Handle db, long platform, String sender, Instant pauseUntil) {
        db.execute(
                "update lti_platform set sender = '', busy_until = ? where id = ? and sender = ?",
                pauseUntil,
                platform,
                sender);
    }

    static Optional<SentGrade> sent(Handle db, Due due) {
        return db.select("select * from lti_score where column_id = ? and account_id = ?", due.columnId, due.accountId)
                .mapTo(SentGrade.class)
                .findOne();
    }

    static void setSent(Handle db, Due due, SentGrade sent) {
        String sql = """
                update lti_score set sent = :sent, confirmed = :confirmed, may_be_ignored = :mayBeIgnored,
                    submitted = :submitted, submitted_with = :submittedWith
                where column_id = :column and account_id = :account""";
        db.createUpdate(sql)
                .bindMethods(sent)
                .bind("column", due.columnId)
                .bind("account", due.accountId)
                .execute();
    }

    /** Does nothing if the grade may have changed since it was read, so that it is looked at again. */
    static void finish(Handle db, Due due, ScoreOutcome outcome) {
        String sql = """
                update lti_score set state = :state, due_at = :dueAt, tries = :tries, problem = :problem
                where column_id = :column and account_id = :account and version = :version""";
        db.createUpdate(sql)
                .bindMethods(outcome)
                .bind("column", due.columnId)
                .bind("account", due.accountId)
                .bind("version", due.version)
                .execute();
    }

    /** For a failure that the column's other waiting grades would meet too. */
    static void finishColumn(Handle db, Due due, ScoreOutcome outcome) {
        String sql =
                "update lti_score set state = :state, due_at = :dueAt, tries = :tries, problem = :problem where column_id = :column and state = 'WAITING'";
        db.createUpdate(sql).bindMethods(outcome).bind("column", due.columnId).execute();
    }

    static void doubtWhatWasSent(Handle db, Assignment assignment) {
        db.execute(
                "update lti_score set confirmed = false where sent <> '' and column_id in (select id from lti_column where assignment_id = ?)",
                assignment.id());
    }

    /** Students who have no grade to send are not counted. */
    static Map<ScoreState, Long> counts(Handle db, long column) {
        String sql =
                "select state, count(*) from lti_score where column_id = ? and not (state = 'DONE' and sent = '') group by state";
        return db.select(sql, column)
                .map((row, context) -> Map.entry(ScoreState.valueOf(row.getString(1)), row.getLong(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    static List<ColumnStatus.Problem> problems(Handle db, long column, int most) {
        String sql = """
                select a.login, m.name, s.state, s.problem
                from lti_score s join lti_column k on k.id = s.column_id join account a on a.id = s.account_id
                    join member m on m.course_id = k.course_id and m.account_id = s.account_id
                where k.id = ? and s.problem <> '' order by s.state, a.login limit ?""";
        return db.select(sql, column, most).mapTo(ColumnStatus.Problem.class).list();
    }

    static long countRefused(Handle db, Course course) {
        String sql = """
                select count(*) from lti_column c join lti_score s on s.column_id = c.id
                    join member m on m.course_id = c.course_id and m.account_id = s.account_id
                where c.course_id = ? and s.state = 'REFUSED' and not m.dropped""";
        return db.select(sql, course.id()).mapTo(Long.class).one();
    }
}
