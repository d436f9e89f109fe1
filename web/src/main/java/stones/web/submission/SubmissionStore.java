package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.Outcome;
import stones.grader.answer.Expect;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.Revision;
import stones.web.common.Refusal;
import stones.web.course.MemberStore;
import stones.web.grading.StudentProgress;
import stones.web.suite.board.RawAnswer;

/** The SQL for submissions. An answer and its verdict are never changed. */
public final class SubmissionStore {
    private static final String JOINED = """
             from submission s join revision r on r.id = s.revision_id join assignment_case c on c.id = r.case_id
            join account a on a.id = s.account_id where s.assignment_id = ?""";
    private static final String TO_REVISION =
            " from submission where account_id = ? and assignment_id = ? and revision_id ";

    record Row(
            long accountId,
            String login,
            long revisionId,
            String caseName,
            Instant receivedAt,
            Expect expect,
            boolean earnsCredit) {}

    record Listed(@Nested @JsonUnwrapped StudentProgress.Entry entry, String login) {}

    private static final String WITH_SOURCE = """
            + (select coalesce(sum(length(content)), 0) from source_file where assignment_id = :assignment and account_id = :student) as bytes
            from submission where account_id = :student and assignment_id = :assignment""";

    private SubmissionStore() {}

    static long insert(
            Handle db, AssignmentContext sender, GradedAnswer graded, Instant receivedAt, @Nullable Long keyHash) {
        AssignmentStore.scope(sender.assignment(), sender.callerId()).requireHeld(db);
        String sql = """
                insert into submission (assignment_id, account_id, revision_id, received_at, verdict, wrong_count, expect, key_hash, answer, charset)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning id""";
        Feedback verdict = graded.verdictOnly();
        Object[] values = {
            sender.assignment().id(),
            sender.callerId(),
            graded.against().revision().id(),
            receivedAt,
            verdict.verdict(),
            verdict.verdict() == Outcome.NOT_OPTIMAL ? verdict.moves() : verdict.count(),
            graded.expect(),
            keyHash,
            graded.answer().bytes(),
            graded.answer().charsetName()
        };
        return db.select(sql, values).mapTo(Long.class).one();
    }

    static Optional<Long> findByKey(Handle db, AssignmentContext sender, long caseId, long keyHash) {
        String sql = "select id" + TO_REVISION
                + "in (select id from revision where case_id = ? and owner_id = ?) and key_hash = ?";
        long owner = sender.assignment().gridOwnerFor(sender.callerId());
        return db.select(sql, sender.callerId(), sender.assignment().id(), caseId, owner, keyHash)
                .mapTo(Long.class)
                .findFirst();
    }

    static Optional<Long> latest(Handle db, AssignmentContext sender, Revision revision) {
        String sql = "select max(id)" + TO_REVISION + "= ?";
        return db.select(sql, sender.callerId(), sender.assignment().id(), revision.id())
                .mapTo(Long.class)
                .findOne();
    }

    static Optional<Row> find(Handle db, Assignment assignment, long id) {
        String columns =
                "select s.account_id, a.login, s.revision_id, c.name as case_name, s.received_at, s.expect, r.earns_credit";
        return db.select(columns + JOINED + " and s.id = ?", assignment.id(), id)
                .mapTo(Row.class)
                .findOne();
    }

    public static long answerBytes(Handle db, long id) {
        String sql = "select octet_length(answer) from submission where id = ?";
        return db.select(sql, id).mapTo(Long.class).findOne().orElseThrow(SubmissionStore::deleted);
    }

    /** The bytes are those of the answers and the source. SQLite has each answer's length in its index. */
    static StorageLimit.Usage usage(Handle db, AssignmentContext sender) {
        return usage(db, sender, "select count(*) as answers, coalesce(sum(length(answer)), 0)" + WITH_SOURCE);
    }

    /** Takes each answer as 1,024 bytes, and adds the longer ones, which have an index of their own. That takes half the time. */
    static StorageLimit.Usage usageAtMost(Handle db, AssignmentContext sender) {
        return usage(db, sender, """
                select count(*) as answers, 1024 * count(*) + (
                    select coalesce(sum(length(answer)), 0) from submission
                    where account_id = :student and assignment_id = :assignment and length(answer) > 1024
                )""" + WITH_SOURCE);
    }

    private static StorageLimit.Usage usage(Handle db, AssignmentContext sender, String sql) {
        return db.createQuery(sql)
                .bind("student", sender.callerId())
                .bind("assignment", sender.assignment().id())
                .mapTo(StorageLimit.Usage.class)
                .one();
    }

    public static RawAnswer answer(Handle db, long id) {
        String sql = "select answer, charset from submission where id = ?";
        return db.select(sql, id)
                .map((row, context) -> RawAnswer.stored(row.getBytes(1), row.getString(2)))
                .findOne()
                .orElseThrow(SubmissionStore::deleted);
    }

    private static Refusal deleted() {
        return Refusal.notFound("such submission any more");
    }

    static List<Listed> list(Handle db, Assignment assignment, long afterId, long lastId, int limit) {
        String columns =
                "select s.id, c.name as case_name, r.number as revision, s.received_at, s.verdict, a.login, not r.earns_credit as credit_withdrawn";
        return db.select(
                        columns + JOINED + " and s.account_id" + MemberStore.NOT_A_TEST_STUDENT
                                + " and s.id > ? and s.id <= ? order by s.id limit ?",
                        assignment.id(),
                        assignment.course().id(),
                        afterId,
                        lastId,
                        limit)
                .mapTo(Listed.class)
                .list();
    }
}
