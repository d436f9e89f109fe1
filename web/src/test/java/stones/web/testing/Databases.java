package stones.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Makes empty databases for a test, and removes them after it. */
public final class Databases implements AfterEachCallback {
    public static final String SQLITE_FILE = "stones.db";

    /** A server on which the tests may create databases. */
    private static final String SERVER = System.getenv("STONES_TEST_DB");

    /** Holds the templates, which last until the end of the run. */
    private static final Databases SHARED = new Databases();

    private static final Map<Engine, String> TEMPLATES = new EnumMap<>(Engine.class);

    private final List<Path> folders = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** Returns the JDBC URL of a database that has the tables and no rows. Copying a template is quicker than migrating. */
    public String createWithTables(Engine engine) throws IOException {
        if (!TEMPLATES.containsKey(engine)) {
            String template = SHARED.create(engine);
            TestJudge.migrate(template);
            TEMPLATES.put(engine, template);
        }
        if (engine == Engine.POSTGRESQL) {
            return createOnServer(" template " + SHARED.names.get(0));
        }
        String url = create(engine);
        Files.copy(file(TEMPLATES.get(engine)), file(url));
        return url;
    }

    /** Returns the JDBC URL of a database with no tables. */
    public String create(Engine engine) throws IOException {
        if (engine == Engine.SQLITE) {
            Path folder = Files.createTempDirectory("stones-test");
            folders.add(folder);
            return "jdbc:sqlite:" + folder.resolve(SQLITE_FILE);
        }
        return createOnServer("");
    }

    private String createOnServer(String options) {
        String why = "STONES_TEST_DB is not set. Run the tests under .ci/with-postgres.";
        assertThat(SERVER != null || System.getenv("CI") == null).as(why).isTrue();
        Assumptions.assumeTrue(SERVER != null, why);
        String name = "stones_test_" + UUID.randomUUID().toString().replace("-", "");
        execute(SERVER, "create database " + name + options);
        names.add(name);
        return SERVER.replaceFirst("(//[^/]+/)[^?]*", "$1" + name);
    }

    /** Cuts every connection to the PostgreSQL databases and refuses new ones, or takes them again. */
    public void setReachable(boolean reachable) {
        for (String name : names) {
            execute(SERVER, "alter database " + name + " allow_connections " + reachable);
            execute(
                    SERVER,
                    "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '" + name + "'");
        }
    }

    public static Path file(String sqliteUrl) {
        return Path.of(sqliteUrl.substring("jdbc:sqlite:".length()));
    }

    /** Runs a statement on a connection of its own, so the judge does not know of it. */
    public static void execute(String url, String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    /** The first column of each row, as text. */
    public static List<String> query(String url, String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            while (row.next()) {
                values.add(row.getObject(1) instanceof byte[] bytes ? new String(bytes, UTF_8) : row.getString(1));
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put(Databases.class, (AutoCloseable)
                Databases::removeTemplates);
        removeAll();
    }

    private static void removeTemplates() throws IOException {
        TEMPLATES.clear();
        SHARED.removeAll();
    }

    private void removeAll() throws IOException {
        names.forEach(name -> execute(SERVER, "drop database " + name + " with (force)"));
        for (Path folder : folders) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
        names.clear();
        folders.clear();
    }
}
