package stones.web.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;

/** Where a database is, and the little in which SQLite and PostgreSQL differ. Its text shows no password. */
public abstract sealed class Location permits Sqlite, Postgres {
    public static final String FILE_NAME = "stones.db";

    public static Location folder(Path folder) {
        return new Sqlite(folder.resolve(FILE_NAME));
    }

    public static Location url(String url) {
        if (url.matches("jdbc:sqlite:(?!file:|:)[^?]+")) {
            return new Sqlite(Path.of(url.substring("jdbc:sqlite:".length())));
        }
        return new Postgres(url);
    }

    /** For the migrations, which manage their own transactions. */
    abstract DataSource source();

    /** What the migrations' placeholders stand for. */
    abstract Map<String, String> dialect();

    /** A connection that does not commit by itself, and has no transaction open. */
    abstract Connection connect() throws SQLException;

    /** The statement that starts a snapshot, or a transaction that runs while no other one writes. */
    abstract String begin(boolean writing);

    /** Whether this comes from the database's circumstances, such as a full disk, and not from our SQL. */
    abstract boolean isOutage(SQLException e);

    /** Throws {@link OutageException} if what is written now could never be found again. */
    void requirePresent() {}

    /** Keeps other servers away until it is closed, where they could not share the database. */
    Closeable claim() throws IOException {
        return () -> {};
    }
}
