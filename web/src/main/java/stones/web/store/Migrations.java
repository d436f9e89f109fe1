package stones.web.store;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.BadInputException;

/** Brings a database to this release's version, all at once or not at all. */
final class Migrations {
    private static final Logger LOG = LoggerFactory.getLogger(Migrations.class);

    static final String HISTORY = "flyway_schema_history";

    private Migrations() {}

    /** Without the claim, an upgrade takes it, so as not to change the tables under an older server. */
    @SuppressWarnings("try")
    static void run(Location location, boolean claimed) throws IOException {
        if (!(location instanceof Sqlite sqlite)) {
            version(location);
            ((Postgres) location).requireUnicode();
            migrate(location, "latest");
            return;
        }
        try (Closeable turn = sqlite.lockForMigration()) {
            int version = version(sqlite);
            boolean upgrade = version > 0 && flyway(sqlite, "latest").info().pending().length > 0;
            try (Closeable claim = upgrade && !claimed ? sqlite.claim() : null) {
                if (upgrade) {
                    keepCopy(sqlite, sqlite.beside("-version-" + version + ".copy"));
                }
                migrate(sqlite, "latest");
            }
        }
    }

    static int requireVersion(Location location) {
        int version = version(location);
        if (version == 0) {
            throw new BadInputException("There is no database in " + location + ". Check --data or --db.");
        }
        return version;
    }

    /** 0 if there is no database yet. Changes nothing, and refuses a database from a newer release. */
    static int version(Location location) {
        if (location instanceof Sqlite sqlite && !sqlite.exists()) {
            return 0;
        }
        MigrationInfo current;
        try {
            current = flyway(location, "latest").info().current();
        } catch (FlywayException e) {
            throw unusable(location, e);
        }
        if (current == null || current.getVersion() == null) {
            return 0;
        }
        if (current.getState() == MigrationState.FUTURE_SUCCESS || current.getState() == MigrationState.FUTURE_FAILED) {
            throw new BadInputException("The database " + location + " is from a newer release of Stones Judge (format "
                    + current.getVersion() + "). Nothing was changed. Open it with that release.");
        }
        return current.getVersion().getMajor().intValueExact();
    }

    static void migrate(Location location, String target) {
        try {
            flyway(location, target).migrate();
        } catch (FlywayException e) {
            throw unusable(location, e);
        }
    }

    private static Flyway flyway(Location location, String target) {
        return Flyway.configure()
                .dataSource(location.source())
                .locations("classpath:stones/migrations")
                .placeholders(location.dialect())
                .table(HISTORY)
                .group(true)
                .target(target)
                .load();
    }

    private static void keepCopy(Sqlite sqlite, Path copy) throws IOException {
        Path partial = sqlite.beside("-partial.copy");
        Files.deleteIfExists(partial);
        Sqlite.createPrivately(partial);
        try (Connection connection = sqlite.source().getConnection();
                PreparedStatement statement = connection.prepareStatement("vacuum into ?")) {
            statement.setString(1, partial.toString());
            statement.execute();
            Backups.settle(partial, copy);
        } catch (SQLException e) {
            throw new BadInputException("The database needs an upgrade, but its safety copy cannot be written ("
                    + e.getMessage() + "). Nothing was changed. Make room beside " + sqlite + ".");
        } finally {
            Files.deleteIfExists(partial);
        }
        LOG.info("Upgrading the database. A copy from before is in {}", copy);
    }

    private static BadInputException unusable(Location location, FlywayException e) {
        String cause = e.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE
                ? "it holds some other program's tables. Give the judge a database of its own."
                : requireNonNullElse(e.getCause(), e).getMessage();
        return new BadInputException("The database " + location + " cannot be opened: " + cause);
    }
}
