package stones.web.lti.platform;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** The SQL for our private keys. */
final class SigningKeyStore {
    record Row(String jwk, Instant createdAt) {}

    private SigningKeyStore() {}

    static List<Row> newestFirst(Handle db) {
        return db.select("select jwk, created_at from lti_key order by id desc")
                .mapTo(Row.class)
                .list();
    }

    /** Keeps the key that signed until now, and deletes the older ones. */
    static void add(Handle db, String jwk, Instant now) {
        PlatformStore.SCOPE.requireHeld(db);
        db.execute("delete from lti_key where id < (select max(id) from lti_key)");
        db.execute("insert into lti_key (jwk, created_at) values (?, ?)", jwk, now);
    }
}
