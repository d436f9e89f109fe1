package stones.web.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import stones.web.common.OutageException;
import stones.web.testing.Databases;
import stones.web.testing.Engine;

class DatabaseTest {
    @RegisterExtension
    final Databases databases = new Databases();

    /** The driver drops some of a URL's settings without a word. */
    @ParameterizedTest
    @CsvSource({"busy_timeout, 20000", "journal_mode, wal", "synchronous, 2", "foreign_keys, 1", "secure_delete, 1"})
    void sqliteHasTheSettingsThatItWasGiven(String pragma, String expected) throws Exception {
        try (Database database = Database.open(DatabaseEngine.atUrl(databases.createWithTables(Engine.SQLITE)))) {
            String actual = database.write(
                    LockScope.EVERYTHING,
                    db -> db.select("pragma " + pragma).mapTo(String.class).one());
            assertThat(actual).isEqualTo(expected);
        }
    }

    @Test
    void aReadThatStopsEarlyLeavesNoOldSnapshotBehind() throws Exception {
        try (Database database = Database.open(DatabaseEngine.atUrl(databases.createWithTables(Engine.SQLITE)))) {
            database.putSetting("one", "old");
            database.putSetting("two", "old");
            database.read(db -> db.select("select name from setting")
                    .scanResultSet((rows, context) -> rows.get().next()));
            database.putSetting("one", "new");
            Optional<String> value = database.read(db -> SettingStore.find(db, "one"));
            assertThat(value).contains("new");
        }
    }

    /** After an I/O error, the driver may have lost its transaction or a prepared statement. */
    @Test
    void aConnectionThatMetAnOutageIsReplaced() throws Exception {
        try (Database database = Database.open(DatabaseEngine.atUrl(databases.createWithTables(Engine.SQLITE)))) {
            String marked = "select count(*) from temp.sqlite_master";
            database.read(db -> db.execute("create temp table mark (n)"));
            int before =
                    database.read(db -> db.select(marked).mapTo(Integer.class).one());
            assertThatThrownBy(() -> database.read(db -> db.select(marked).scanResultSet((rows, context) -> {
                        throw new SQLiteException("disk I/O error", SQLiteErrorCode.SQLITE_IOERR_READ);
                    })))
                    .isInstanceOf(OutageException.class);
            int after =
                    database.read(db -> db.select(marked).mapTo(Integer.class).one());
            assertThat(List.of(before, after)).containsExactly(1, 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void transactionsThatShareACommitStandOrFallAlone(Engine engine) throws Exception {
        DatabaseEngine location = DatabaseEngine.atUrl(databases.create(engine));
        ExecutorService threads = Executors.newFixedThreadPool(16);
        try (Database database = Database.open(location)) {
            List<Future<Integer>> outcomes = threads.invokeAll(IntStream.range(0, 300)
                    .<Callable<Integer>>mapToObj(i -> () -> {
                        Function<Handle, Integer> insert = db -> {
                            db.execute("insert into setting (name, value) values (?, '')", String.valueOf(i));
                            // Every third breaks a constraint, after it has written a row.
                            return i % 3 == 1
                                    ? db.execute("insert into setting (name, value) values (?, '')", String.valueOf(i))
                                    : i;
                        };
                        return database.writeOrDryRun(LockScope.EVERYTHING.part("part " + i % 5), i % 3 == 2, insert);
                    })
                    .toList());
            for (int i = 0; i < outcomes.size(); i++) {
                if (i % 3 == 1) {
                    assertThatThrownBy(outcomes.get(i)::get).hasRootCauseInstanceOf(SQLException.class);
                } else {
                    assertThat(outcomes.get(i).get()).isEqualTo(i);
                }
            }
        } finally {
            threads.shutdown();
        }
        try (Database reopened = Database.open(location)) {
            List<Integer> stored = reopened.read(db ->
                    db.select("select name from setting").mapTo(Integer.class).list());
            assertThat(stored).hasSize(100).allMatch(i -> i % 3 == 0);
        }
    }
}
