package stones.web.db;

import com.zaxxer.hikari.HikariConfig;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import stones.web.common.OutageException;

/** Where a database is, and the little in which SQLite and PostgreSQL differ. Its text shows no password. */
public abstract sealed class DatabaseEngine permits Sqlite, Postgres {
    public static final String FILE_NAME = "stones.db";

    /** Counts those that the pools have run. */
    final LongAdder statements = new LongAdder();

    public static DatabaseEngine inFolder(Path folder) {
        return new Sqlite(folder.resolve(FILE_NAME));
    }

    public static DatabaseEngine atUrl(String url) {
        if (url.matches("jdbc:sqlite:(?!file:|:)[^?]+")) {
            return new Sqlite(Path.of(url.substring("jdbc:sqlite:".length())));
        }
        return new Postgres(url);
    }

    /** Connections without a pool, for the migrations. */
    abstract DataSource dataSource();

    /** What the migrations' placeholders stand for. */
    abstract Map<String, String> placeholders();

    abstract void configure(HikariConfig pool);

    /** For the Jdbi of a pool. */
    void configure(Jdbi pooled) {}

    /** Makes the open transaction see one moment of the database. On SQLite, every transaction does. */
    void beginSnapshot(Handle db) {}

    abstract TransactionWriter openWriter();

    /** The query for the size of the database, in bytes. */
    abstract String sizeQuery();

    /** Makes the open transaction wait until it has this scope to itself. */
    abstract void beginWrite(Handle db, LockScope scope);

    abstract boolean isConflictCode(SQLException e);

    /** Whether a write failed on a foreign key or in a deadlock, as one can that races a deletion. */
    final boolean isConflict(JdbiException e) {
        return e.getCause() instanceof SQLException sql && isConflictCode(sql);
    }

    abstract boolean isOutageCode(SQLException e);

    /** Whether this comes from the database's circumstances, such as a full disk, and not from our SQL. */
    final boolean isOutage(Throwable e) {
        if (e instanceof SQLException sql) {
            return sql instanceof SQLTransientConnectionException || isOutageCode(sql);
        }
        return e.getCause() != null && isOutage(e.getCause());
    }

    /** Throws {@link OutageException} if what is written now could never be found again. */
    void requirePresent() {}

    void purgeDeletedRows() {}

    /** Keeps other servers away until it is closed, where they could not share the database. */
    Closeable lockForServer() throws IOException {
        return () -> {};
    }
}
