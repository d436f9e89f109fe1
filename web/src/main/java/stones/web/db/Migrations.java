package stones.web.db;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.BadInputException;

/** Brings a database to this release's version, all at once or not at all. */
final class Migrations {
    private static final Logger LOG = LoggerFactory.getLogger(Migrations.class);

    static final String HISTORY = "flyway_schema_history";

    private Migrations() {}

    /** An upgrade needs the server's lock, so that it cannot change the tables under an older server that is running. */
    @SuppressWarnings("try")
    static void run(DatabaseEngine engine, boolean hasServerLock) throws IOException {
        if (!(engine instanceof Sqlite sqlite)) {
            MigrationInfoService state = state(engine);
            ((Postgres) engine).requireUnicode();
            if (!isCurrent(state)) {
                migrate(engine, "latest");
            }
            return;
        }
        try (Closeable migrationLock = sqlite.lockForMigration()) {
            MigrationInfoService state = state(sqlite);
            if (isCurrent(state)) {
                return;
            }
            int version = version(state);
            boolean upgrade = version > 0 && state.pending().length > 0;
            try (Closeable serverLock = upgrade && !hasServerLock ? sqlite.lockForServer() : null) {
                if (upgrade) {
                    keepCopy(sqlite, sqlite.beside("-version-" + version + ".copy"));
                }
                migrate(sqlite, "latest");
            }
        }
    }

    static int requireVersion(DatabaseEngine engine) {
        int version = version(engine);
        if (version == 0) {
            throw new BadInputException("There is no database in " + engine + ". Check --data or --db.");
        }
        return version;
    }

    /** 0 if there is no database yet. Changes nothing, and refuses a database from a newer release. */
    static int version(DatabaseEngine engine) {
        return engine instanceof Sqlite sqlite && !sqlite.exists() ? 0 : version(state(engine));
    }

    private static int version(MigrationInfoService state) {
        MigrationInfo current = state.current();
        return current == null || current.getVersion() == null
                ? 0
                : current.getVersion().getMajor().intValueExact();
    }

    /** Anything else is left to Flyway, which migrates or says what is wrong. */
    private static boolean isCurrent(MigrationInfoService state) {
        return Stream.of(state.all())
                .allMatch(each -> each.getState() == MigrationState.SUCCESS && each.isChecksumMatching());
    }

    private static MigrationInfoService state(DatabaseEngine engine) {
        MigrationInfoService state;
        try {
            state = flyway(engine, "latest").info();
        } catch (FlywayException e) {
            throw unusable(engine, e);
        }
        MigrationInfo current = state.current();
        if (current != null
                && (current.getState() == MigrationState.FUTURE_SUCCESS
                        || current.getState() == MigrationState.FUTURE_FAILED)) {
            throw new BadInputException("The database " + engine + " is from a newer release of Stones Judge (format "
                    + current.getVersion() + "). Nothing was changed. Open it with that release.");
        }
        return state;
    }

    static void migrate(DatabaseEngine engine, String target) {
        try {
            flyway(engine, target).migrate();
        } catch (FlywayException e) {
            throw unusable(engine, e);
        }
    }

    private static Flyway flyway(DatabaseEngine engine, String target) {
        String name = engine instanceof Sqlite ? "sqlite" : "postgresql";
        Map<String, String> placeholders = new HashMap<>(engine.placeholders());
        placeholders.put("now", String.valueOf(System.currentTimeMillis()));
        return Flyway.configure()
                .dataSource(engine.dataSource())
                .locations("stones/migrations", "stones/engine-migrations/" + name)
                .javaMigrations(new SolutionLengthsMigration())
                .placeholders(placeholders)
                .table(HISTORY)
                .group(true)
                .target(target)
                .load();
    }

    private static void keepCopy(Sqlite sqlite, Path copy) throws IOException {
        Path partial = sqlite.beside("-partial.copy");
        Files.deleteIfExists(partial);
        Sqlite.createPrivately(partial);
        try (Handle db = JdbiFactory.create(sqlite.dataSource()).open()) {
            db.execute("vacuum into ?", partial.toString());
            Backups.moveIntoPlace(partial, copy);
        } catch (JdbiException e) {
            throw new BadInputException("The database needs an upgrade, but its safety copy cannot be written ("
                    + requireNonNullElse(e.getCause(), e).getMessage() + "). Nothing was changed. Make room beside "
                    + sqlite + ".");
        } finally {
            Files.deleteIfExists(partial);
        }
        LOG.info("Upgrading the database. A copy from before is in {}", copy);
    }

    private static BadInputException unusable(DatabaseEngine engine, FlywayException e) {
        String cause = e.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE
                ? "it holds some other program's tables. Give the judge a database of its own."
                : requireNonNullElse(e.getCause(), e).getMessage();
        return new BadInputException("The database " + engine + " cannot be opened: " + cause);
    }
}
