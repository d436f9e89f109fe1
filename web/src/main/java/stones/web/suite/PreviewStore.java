package stones.web.suite;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.web.db.LockScope;

/** The SQL for the previews of new suites. */
final class PreviewStore {
    private static final String OWN = " from preview where id = ? and account_id = ?";

    /** The total is 0 until the solving starts. The work is over once there is a report or a failure. */
    record Row(
            int done,
            int total,
            @Nullable String report,
            @Nullable String failure,
            Instant updatedAt) {}

    private PreviewStore() {}

    static LockScope scope(String id) {
        return LockScope.EVERYTHING.part("preview " + id);
    }

    static void insert(Handle db, String id, long account, Instant now) {
        String sql =
                "insert into preview (id, account_id, done, total, updated_at, asked_at) values (?, ?, 0, 0, ?, ?)";
        db.execute(sql, id, account, now, now);
    }

    static void setAskedAt(Handle db, String id, Instant now) {
        db.execute("update preview set asked_at = ? where id = ?", now, id);
    }

    static boolean wasAskedForSince(Handle db, String id, Instant time) {
        String sql = "select exists (select 1 from preview where id = ? and asked_at >= ?)";
        return db.select(sql, id, time).mapTo(Boolean.class).one();
    }

    static void update(Handle db, String id, Row row) {

        String sql = "update preview set done = ?, total = ?, report = ?, failure = ?, updated_at = ? where id = ?";
        db.execute(sql, row.done, row.total, row.report, row.failure, row.updatedAt, id);
    }

    static long reportBytes(Handle db, String id, long account) {
        String sql = "select sum(octet_length(report))" + OWN;
        return db.select(sql, id, account).mapTo(long.class).one();
    }

    static Optional<Row> find(Handle db, String id, long account) {
        return db.select("select *" + OWN, id, account).mapTo(Row.class).findOne();
    }

    static void delete(Handle db, String id) {
        db.execute("delete from preview where id = ?", id);
    }

    static void deleteOlderThan(Handle db, Instant time) {
        db.execute("delete from preview where updated_at < ?", time);
    }
}
