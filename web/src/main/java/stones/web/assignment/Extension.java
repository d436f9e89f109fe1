package stones.web.assignment;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import stones.web.http.Fields;
import stones.web.store.Sql;

/** More time or attempts for one student. It can only add: where the assignment's own time is later, that holds. */
public record Extension(
        @JsonIgnore long accountId,
        @Nullable Instant dueAt,
        @Nullable Instant closesAt,
        int extraAttempts) {
    public static final Extension NONE = new Extension(0, null, null, 0);

    private static final String SELECT =
            "select account_id, due_at, closes_at, extra_attempts from extension where assignment_id = ?";

    public static Map<Long, Extension> all(Sql sql, Assignment assignment) {
        return sql.list(Extension.class, SELECT, assignment.id()).stream()
                .collect(Collectors.toMap(Extension::accountId, extension -> extension));
    }

    public static Extension of(Sql sql, Assignment assignment, long student) {
        return sql.find(Extension.class, SELECT + " and account_id = ?", assignment.id(), student)
                .orElse(new Extension(student, null, null, 0));
    }

    /** Changes what the fields name, and keeps the rest. */
    public Extension with(Fields fields, ZoneId zone) {
        return new Extension(
                accountId,
                Times.read(fields, "dueAt", dueAt, zone, true),
                Times.read(fields, "closesAt", closesAt, zone, true),
                fields.integer("extraAttempts", 0, 1_000_000, extraAttempts));
    }

    public void save(Sql sql, Assignment assignment) {
        sql.update("delete from extension where assignment_id = ? and account_id = ?", assignment.id(), accountId);
        if (dueAt != null || closesAt != null || extraAttempts > 0) {
            sql.update(
                    "insert into extension (assignment_id, account_id, due_at, closes_at, extra_attempts) values (?, ?, ?, ?, ?)",
                    assignment.id(),
                    accountId,
                    dueAt,
                    closesAt,
                    extraAttempts);
        }
    }
}
