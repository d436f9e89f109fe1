package stones.web.account;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The SQL that counts wrong passwords. A key stands for one login tried from one address. */
final class SignInFailureStore {
    record Failures(int failures, Instant waitUntil) {}

    private SignInFailureStore() {}

    static Optional<Failures> find(Handle db, String key) {
        String sql = "select failures, wait_until from sign_in_failure where attempt_key = ?";
        return db.select(sql, key).mapTo(Failures.class).findOne();
    }

    static void save(Handle db, String key, Failures count) {
        delete(db, key);
        db.execute("insert into sign_in_failure values (?, ?, ?)", key, count.failures, count.waitUntil);
    }

    static void delete(Handle db, String key) {
        db.execute("delete from sign_in_failure where attempt_key = ?", key);
    }

    static void deleteOlderThan(Handle db, Instant time) {
        db.execute("delete from sign_in_failure where wait_until < ?", time);
    }
}
