package stones.web.store;

import java.util.Optional;

/** The few values that the judge keeps about itself. */
public final class Settings {
    private Settings() {}

    public static Optional<String> get(Sql sql, String name) {
        return sql.find(String.class, "select value from setting where name = ?", name);
    }

    public static void put(Sql sql, String name, String value) {
        sql.update(
                "insert into setting (name, value) values (?, ?) on conflict (name) do update set value = excluded.value",
                name,
                value);
    }
}
