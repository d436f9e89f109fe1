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
import java.util.HashMap;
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

    private static final Map<Key, Filled> TEMPLATES = new HashMap<>();

    private static final Contents TABLES = url -> {
        TestJudge.migrate(url);
        return Map.of();
    };

    private final List<Path> folders = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** Fills an empty database, leaves no connection to it open, and returns the API tokens that it made, by login. */
    interface Contents {
        Map<String, String> fill(String url) throws IOException;
    }

    private record Key(Contents contents, Engine engine) {}

    /** A filled database, or a copy of one. */
    record Filled(String url, Map<String, String> tokens) {}

    /** Returns the JDBC URL of a database that has the tables and no rows. */
    public String createWithTables(Engine engine) throws IOException {
        return createWith(TABLES, engine).url;
    }

    /** The contents are made once, in a template, since copying that is quicker. */
    Filled createWith(Contents contents, Engine engine) throws IOException {
        Key key = new Key(contents, engine);
        if (!TEMPLATES.containsKey(key)) {
            String url = SHARED.create(engine);
            TEMPLATES.put(key, new Filled(url, contents.fill(url)));
        }
        Filled template = TEMPLATES.get(key);
        if (engine == Engine.POSTGRESQL) {
            String name = template.url.replaceFirst(".*?//[^/]+/([^?]*).*", "$1");
            return new Filled(createOnServer(" template " + name), template.tokens);
        }
        String url = create(engine);
        Files.copy(file(template.url), file(url));
        return new Filled(url, template.tokens);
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
        EndOfRun.close(context, Databases.class, Databases::removeTemplates);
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
