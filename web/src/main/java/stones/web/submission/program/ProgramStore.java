package stones.web.submission.program;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.grader.language.Language;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentStore;
import stones.web.course.MemberStore;
import stones.web.submission.SourceFile;
import stones.web.submission.SubmissionStore;
import stones.web.suite.board.RawAnswer;

/** The SQL for programs. Each is a submission whose answer is its source, and never changes. */
public final class ProgramStore {
    record Named(String fileName, String login) {}

    private ProgramStore() {}

    static long insert(
            Handle db,
            AssignmentContext sender,
            Expect expect,
            String fileName,
            RawAnswer source,
            Instant receivedAt,
            @Nullable Long keyHash) {
        AssignmentStore.scope(sender.assignment(), sender.callerId()).requireHeld(db);
        String sql = """
                insert into submission (assignment_id, account_id, revision_id, received_at, verdict, expect, key_hash, answer, charset, file_name)
                values (?, ?, (select r.id from revision r join assignment_case c on c.id = r.case_id where c.assignment_id = ?), ?, '', ?, ?, ?, ?, ?)
                returning id""";
        long assignment = sender.assignment().id();
        Object[] values = {
            assignment,
            sender.callerId(),
            assignment,
            receivedAt,
            expect,
            keyHash,
            source.bytes(),
            source.charsetName(),
            fileName
        };
        return db.select(sql, values).mapTo(Long.class).one();
    }

    static Optional<Long> findByKey(Handle db, AssignmentContext sender, long keyHash) {
        String sql = "select id from submission where account_id = ? and assignment_id = ? and key_hash = ?";
        return db.select(sql, sender.callerId(), sender.assignment().id(), keyHash)
                .mapTo(Long.class)
                .findFirst();
    }

    static Named named(Handle db, long id) {
        return db.select(
                        "select s.file_name, a.login from submission s join account a on a.id = s.account_id where s.id = ?",
                        id)
                .mapTo(Named.class)
                .one();
    }

    static SourceText source(Handle db, long id, Language language) {
        return new SourceText(
                named(db, id).fileName, language, SubmissionStore.answer(db, id).text());
    }

    public static SourceFile asFile(Handle db, long id) {
        return new SourceFile(named(db, id).fileName, SubmissionStore.answer(db, id));
    }

    /** What the assignment asked for when the program came. */
    static Expect expect(Handle db, long id) {
        return db.select("select expect from submission where id = ?", id)
                .mapTo(Expect.class)
                .one();
    }

    /** Oldest first. */
    static List<Long> ofClass(Handle db, Assignment assignment, long afterId, long lastId, int limit) {
        String sql = "select id from submission where assignment_id = ? and account_id" + MemberStore.NOT_A_TEST_STUDENT
                + " and id > ? and id <= ? order by id limit ?";
        return db.select(sql, assignment.id(), assignment.course().id(), afterId, lastId, limit)
                .mapTo(Long.class)
                .list();
    }

    /** The students whose programs' counterexamples a wrong approach explains, by the approach's id. */
    public static Map<String, Set<Long>> approaches(Handle db, Assignment assignment) {
        String sql =
                "select distinct approach, account_id from judging where round_id = ? and submission_id is not null and approach is not null";
        return db.select(sql, assignment.round().id())
                .map((row, context) -> Map.entry(row.getString(1), row.getLong(2)))
                .collect(groupingBy(Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, toSet())));
    }
}
