package stones.web.db;

import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The few values that the judge keeps about itself. */
public final class SettingStore {
    private SettingStore() {}

    public static Optional<String> find(Handle db, String name) {
        String sql = "select value from setting where name = ?";
        return db.select(sql, name).mapTo(String.class).findOne();
    }

    public static void put(Handle db, String name, String value) {
        String sql =
                "insert into setting (name, value) values (?, ?) on conflict (name) do update set value = excluded.value";
        db.execute(sql, name, value);
    }
}
