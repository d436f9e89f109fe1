package stones.web.account;

import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import stones.testcases.Words;
import stones.testcases.file.TextReader;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/** A person. They are active once they have set a password. */
public record Account(long id, String login, String name, boolean admin, boolean active) {
    private static final String SELECT =
            "select id, login, name, admin, password_hash is not null as active from account";

    /** Logins are kept in lower case. None can start as a spreadsheet's formula does. */
    public static String login(String written) {
        String login = fold(written);
        if (!login.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}._@+'-]{0,127}")) {
            throw Refusal.invalid(
                    Words.quote(written)
                            + " cannot be a login. A login starts with a letter or a digit, and goes on with those or . _ @ + ' -");
        }
        return login;
    }

    public static String fold(String login) {
        return Normalizer.normalize(TextReader.clean(login), Normalizer.Form.NFC)
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    public static Optional<Account> find(Sql sql, String login) {
        return sql.find(Account.class, SELECT + " where login = ?", fold(login));
    }

    public static Account get(Sql sql, String login) {
        return find(sql, login).orElseThrow(() -> Refusal.notFound("account " + Words.quote(login)));
    }

    static Account get(Sql sql, long id) {
        return sql.find(Account.class, SELECT + " where id = ?", id).orElseThrow();
    }

    static List<Account> all(Sql sql) {
        sql.weigh(8 * sql.number("select count(*) from account"));
        return sql.list(Account.class, SELECT + " order by login");
    }

    public static Account create(Sql sql, String written, String name, boolean admin, Instant now) {
        String login = login(written);
        if (find(sql, login).isPresent()) {
            throw Refusal.conflict("There is already an account " + login + ".");
        }
        long id = sql.number(
                "insert into account (login, name, admin, created_at) values (?, ?, ?, ?) returning id",
                login,
                name,
                admin,
                now);
        return new Account(id, login, name, admin, false);
    }
}
