package stones.web.account;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.web.http.Caller;
import stones.web.http.Refusal;
import stones.web.http.Secrets;
import stones.web.store.Database;
import stones.web.store.Sql;

/** Sign-ins, API tokens and links. Only their hashes are stored, and deleting one revokes it. */
public final class Credentials implements Caller.Directory {
    public enum Kind {
        SIGN_IN(Duration.ofDays(14)),
        TOKEN(Duration.ofDays(365_000)),
        LINK(Duration.ofDays(14)),
        SETUP(Duration.ofDays(14));

        private final Duration life;

        Kind(Duration life) {
            this.life = life;
        }

        Duration life() {
            return life;
        }
    }

    /** A credential as its owner sees it. */
    public record Entry(long id, String label, Instant createdAt) {}

    /** The secret is known only at this moment. */
    public record Issued(long id, String secret) {}

    private final Database database;
    private final Clock clock;

    public Credentials(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    @Override
    public Optional<Caller> bySignIn(String secret) {
        return caller(Kind.SIGN_IN, secret);
    }

    @Override
    public Optional<Caller> byToken(String secret) {
        return caller(Kind.TOKEN, secret);
    }

    private Optional<Caller> caller(Kind kind, String secret) {
        record Row(Caller caller, Instant expiresAt) {}
        String hash = Secrets.hash(secret);
        return database.recall(List.of(kind, hash), sql -> sql.find(Row.class, """
                        select a.id, a.login, a.name, a.admin, c.id as credential, c.expires_at,
                            a.admin or exists (select 1 from member m where m.account_id = a.id and m.role = 'INSTRUCTOR' and not m.dropped) as staff
                        from credential c join account a on a.id = c.account_id where c.secret_hash = ? and c.kind = ?""", hash, kind), Optional::isPresent)
                .filter(row -> row.expiresAt.isAfter(clock.instant()))
                .map(Row::caller);
    }

    Issued issue(Sql sql, Kind kind, @Nullable Long account, String label, @Nullable Long issuer) {
        String secret = Secrets.fresh();
        Instant now = clock.instant();
        sql.update("delete from credential where expires_at < ?", now);
        long id = sql.number(
                "insert into credential (account_id, kind, secret_hash, label, issuer_id, created_at, expires_at) values (?, ?, ?, ?, ?, ?, ?) returning id",
                account,
                kind,
                Secrets.hash(secret),
                label,
                issuer,
                now,
                now.plus(kind.life));
        return new Issued(id, secret);
    }

    public Issued newToken(String login, String label) {
        return database.write(
                sql -> issue(sql, Kind.TOKEN, Account.get(sql, login).id(), label, null));
    }

    public List<Entry> list(Caller caller, Kind kind) {
        return database.read(sql -> sql.list(
                Entry.class,
                "select id, label, created_at from credential where account_id = ? and kind = ? and expires_at > ? order by id",
                caller.id(),
                kind,
                clock.instant()));
    }

    public void revoke(Caller caller, long id) {
        if (database.write(sql -> sql.update("delete from credential where id = ? and account_id = ?", id, caller.id()))
                == 0) {
            throw Refusal.notFound("such token or sign-in of yours");
        }
    }
}
