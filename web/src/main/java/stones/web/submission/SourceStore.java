package stones.web.submission;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentStore;
import stones.web.course.MemberStore;
import stones.web.suite.board.RawAnswer;

/** The SQL for students' source files. */
public final class SourceStore {
    private static final String OF_STUDENT = " from source_file where assignment_id = ? and account_id = ?";

    /** One upload's files. */
    record Version(long student, int number, Instant receivedAt, long bytes) {}

    record Sender(long id, String login) {}

    private SourceStore() {}

    /** Adds a version, unless it repeats the latest. Call this before the answers that come with it are stored. */
    public static boolean addIfChanged(
            Handle db, AssignmentContext sender, List<SourceFile> files, Instant receivedAt) {
        Assignment assignment = sender.assignment();
        Optional<Version> latest = versionFor(db, assignment, sender.callerId(), Long.MAX_VALUE);
        if (files.isEmpty()
                || latest.filter(version -> files(db, assignment, version).equals(files))
                        .isPresent()) {
            return false;
        }
        insert(db, sender, latest.map(Version::number).orElse(0) + 1, files, receivedAt);
        return true;
    }

    /** The version that was the student's latest when this submission came. */
    static Optional<Version> versionFor(Handle db, Assignment assignment, long student, long submission) {
        String sql = "select account_id as student, version as number, received_at, sum(octet_length(content)) as bytes"
                + OF_STUDENT
                + " and after_submission < ? group by account_id, version, received_at order by version desc limit 1";
        return db.select(sql, assignment.id(), student, submission)
                .mapTo(Version.class)
                .findOne();
    }

    static List<SourceFile> files(Handle db, Assignment assignment, Version version) {
        return db.select(
                        "select name, content, charset" + OF_STUDENT + " and version = ? order by id",
                        assignment.id(),
                        version.student,
                        version.number)
                .map((row, context) ->
                        new SourceFile(row.getString(1), RawAnswer.stored(row.getBytes(2), row.getString(3))))
                .list();
    }

    static List<Sender> senders(Handle db, Assignment assignment) {
        String sql = "select id, login from account where id in (select account_id from "
                + (assignment.takesPrograms() ? "submission" : "source_file") + " where assignment_id = ?) and id"
                + MemberStore.NOT_A_TEST_STUDENT + " order by login";
        return db.select(sql, assignment.id(), assignment.course().id())
                .mapTo(Sender.class)
                .list();
    }

    private static void insert(
            Handle db, AssignmentContext sender, int version, List<SourceFile> files, Instant receivedAt) {
        AssignmentStore.scope(sender.assignment(), sender.callerId()).requireHeld(db);
        String sql = """
                insert into source_file (assignment_id, account_id, version, received_at, name, content, charset, after_submission)
        values (:assignment, :student, :version, :receivedAt, :name, :content, :charset,
            (select coalesce(max(id), 0) from submission where account_id = :student and assignment_id = :assignment))""";
        for (SourceFile file : files) {
            db.createUpdate(sql)
                    .bind("assignment", sender.assignment().id())
                    .bind("student", sender.callerId())
                    .bind("version", version)
                    .bind("receivedAt", receivedAt)
                    .bind("name", file.name())
                    .bind("content", file.content())
                    .bind("charset", file.charsetName())
                    .execute();
        }
    }
}
