package stones.web.account.oidc;

import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.account.AccountStore;

/** The SQL for who is who at the campus's provider. */
final class OidcIdentityStore {
    private OidcIdentityStore() {}

    static Optional<Long> findAccount(Handle db, String issuer, String subject) {
        return db.select("select account_id from oidc_identity where issuer = ? and subject = ?", issuer, subject)
                .mapTo(Long.class)
                .findOne();
    }

    static boolean hasIdentity(Handle db, String issuer, long account) {
        return db.select(
                        "select exists (select 1 from oidc_identity where issuer = ? and account_id = ?)",
                        issuer,
                        account)
                .mapTo(Boolean.class)
                .one();
    }

    static int delete(Handle db, long account) {
        return Math.min(1, db.execute("delete from oidc_identity where account_id = ?", account));
    }

    static int deleteAll(Handle db) {
        return db.select("delete from oidc_identity returning account_id")
                .mapTo(Long.class)
                .set()
                .size();
    }

    static void add(Handle db, String issuer, String subject, long account) {
        AccountStore.ACCOUNTS_AND_MEMBERS.requireHeld(db);
        db.execute(
                "insert into oidc_identity (issuer, subject, account_id) values (?, ?, ?)", issuer, subject, account);
    }
}
