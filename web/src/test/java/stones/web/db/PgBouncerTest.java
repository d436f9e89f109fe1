package stones.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stones.web.testing.Databases;
import stones.web.testing.Engine;
import stones.web.testing.ServerTestBase;
import stones.web.testing.TestJudge;

/** The judge behind a real PgBouncer that lends its two connections for one transaction at a time. */
@Timeout(90)
class PgBouncerTest extends ServerTestBase {
    private static final Path PROGRAM = Path.of("/usr/sbin/pgbouncer");
    private static final Pattern URL = Pattern.compile(".*//(.+):(\\d+)/(.+)\\?user=(.+)&password=(.+)");

    @TempDir
    Path folder;

    private Process bouncer;

    @AfterEach
    void stopBouncer() throws InterruptedException {
        if (bouncer != null) {
            bouncer.destroyForcibly().waitFor();
        }
    }

    @Test
    void everyRequestIsAnsweredAndNoSettingReachesAnotherClient() throws Exception {
        Assumptions.assumeTrue(Files.exists(PROGRAM) || System.getenv("CI") != null, "PgBouncer is not installed.");
        String direct = databases.create(Engine.POSTGRESQL);
        Databases.execute(
                direct,
                "alter database "
                        + Databases.query(direct, "select current_database()").get(0)
                        + " set synchronous_commit = off");
        String pooled = startBouncer(direct);

        try (TestJudge behind = new TestJudge(pooled)) {
            assertThat(together(20, i -> {
                        behind.admin
                                .post(
                                        "/api/v1/courses",
                                        "{\"slug\":\"c" + i + "\",\"title\":\"Course\",\"timeZone\":\"UTC\"}")
                                .expect(201);
                        for (int read = 0; read < 10; read++) {
                            behind.admin
                                    .get("/api/v1/courses/c" + i + "/assignments")
                                    .expect(200);
                        }
                        return Databases.query(pooled, "show synchronous_commit")
                                .get(0);
                    }))
                    .containsOnly("off");
            behind.restart();
            behind.admin.get("/api/v1/courses/c19/assignments").expect(200);
        }
        assertThat(
                        Databases.query(
                                direct,
                                "select 1 from pg_locks l join pg_database d on d.oid = l.database where locktype = 'advisory' and datname = current_database()"))
                .isEmpty();
    }

    /** Returns the URL of the same database through PgBouncer. */
    private String startBouncer(String direct) throws IOException, InterruptedException {
        Matcher url = URL.matcher(direct);
        assertThat(url.matches())
                .as("STONES_TEST_DB names a port, a user and a password")
                .isTrue();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        // PgBouncer refuses to run as root.
        String user = System.getProperty("user.name").equals("root") ? "user = nobody" : "";
        Path settings = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                judge = host=%s port=%s dbname=%s user=%s password=%s
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                pool_mode = transaction
                default_pool_size = 2
                ignore_startup_parameters = extra_float_digits
                %s
                """.formatted(
                        url.group(1), url.group(2), url.group(3), url.group(4), url.group(5), port, user));
        Path log = folder.resolve("log");
        bouncer = new ProcessBuilder(PROGRAM.toString(), settings.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        while (!Files.readString(log).contains("process up")) {
            assertThat(bouncer.isAlive()).as(Files.readString(log)).isTrue();
            Thread.sleep(20);
        }
        return "jdbc:postgresql://127.0.0.1:" + port + "/judge?user=judge";
    }
}
