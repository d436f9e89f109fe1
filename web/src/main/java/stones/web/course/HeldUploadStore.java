package stones.web.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import stones.testcases.file.InputFile;
import stones.web.db.BatchDelete;
import stones.web.db.LockScope;

/** The SQL for uploads that wait for their confirmation. */
final class HeldUploadStore {
    static final BatchDelete OLDER_THAN = new BatchDelete("held_file", "id", "length(content)", "created_at < ?");

    private static final String OF_PURPOSE = " from held_file where account_id = ? and course_id = ? and purpose = ?";

    static final LockScope SCOPE = LockScope.EVERYTHING.part("held uploads");

    private HeldUploadStore() {}

    static LockScope scope(CourseAccess sender) {
        return SCOPE.part(String.valueOf(sender.caller().id()));
    }

    static void add(Handle db, CourseAccess sender, String purpose, String id, HeldUpload upload, Instant now) {
        scope(sender).requireHeld(db);
        String sql =
                "insert into held_file (account_id, course_id, purpose, upload_id, basis, created_at, name, charset, content) values (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        String basis = String.join(" ", upload.basis());
        for (InputFile file : upload.files()) {
            Charset charset = file.charset();
            try {
                db.execute(
                        sql,
                        sender.caller().id(),
                        sender.course().id(),
                        purpose,
                        id,
                        basis,
                        now,
                        file.path(),
                        charset == null ? null : charset.name(),
                        file.bytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    static long bytes(Handle db, CourseAccess sender, String purpose) {
        return db.select(
                        "select sum(length(content))" + OF_PURPOSE,
                        sender.caller().id(),
                        sender.course().id(),
                        purpose)
                .mapTo(long.class)
                .one();
    }

    static Optional<HeldUpload> find(Handle db, CourseAccess sender, String purpose, String id) {
        Function<String, Query> select = columns -> db.select(
                "select " + columns + OF_PURPOSE + " and upload_id = ? order by id",
                sender.caller().id(),
                sender.course().id(),
                purpose,
                id);
        return select.apply("basis")
                .mapTo(String.class)
                .findFirst()
                .map(basis -> new HeldUpload(
                        select.apply("name, content, charset")
                                .map((row, context) -> InputFile.of(row.getString(1), row.getBytes(2))
                                        .withCharset(
                                                row.getString(3) == null ? null : Charset.forName(row.getString(3))))
                                .list(),
                        List.of(basis.split(" ", -1))));
    }

    static void delete(Handle db, CourseAccess sender, String purpose) {
        db.execute("delete" + OF_PURPOSE, sender.caller().id(), sender.course().id(), purpose);
    }
}
