package stones.web.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import stones.web.testing.Client;
import stones.web.testing.Databases;
import stones.web.testing.Jar;
import stones.web.testing.Mailboxes;
import stones.web.testing.TestJudge;

/** The finished jar, in a folder of its own. */
@Timeout(120)
class JarIT {
    @TempDir
    Path folder;

    @RegisterExtension
    final Mailboxes mail = new Mailboxes();

    private String run(int exitCode, String... args) throws IOException {
        return Jar.run(folder, exitCode, args);
    }

    @Test
    void printsItsVersion() throws IOException {
        assertThat(run(0, "--version")).matches("Stones Judge \\d.*");
    }

    @Test
    void aMistypedDataFolderIsNotCreated() throws IOException {
        assertThat(run(2, "user", "token", "ada", "--data", "typo")).startsWith("There is no database");
        assertThat(folder.resolve("typo")).doesNotExist();
    }

    @Test
    void theUserCommandsWorkWhileTheServerRuns() throws IOException {
        try (Jar.Server server = Jar.serve(folder, Map.of("STONES_PORT", "0"))) {
            Client client = new Client(() -> server.address, "");
            client.get(server.process.inputReader().readLine().replaceAll(".* ", ""))
                    .expect(200);
            client.get(run(0, "user", "add", "ada", "--admin")).expect(200);
            client.token = run(0, "user", "token", "ADA");
            assertThat(client.post("/api/v1/solve", "{\"grid\":[[3,0,0]]}").at("/optimum"))
                    .isEqualTo("3");
            assertThat(run(2, "user", "link", "nobody")).isEqualTo("There is no account \"nobody\".");
            assertThat(run(0, "user", "clear-campus")).startsWith("With --confirm, this clears");
            assertThat(run(0, "user", "clear-campus", "ada", "--confirm")).startsWith("Cleared");
        }
    }

    @Test
    void aSecondServerIsRefusedOnTheSamePortOrDatabase() throws IOException {
        try (Jar.Server server = Jar.serve(folder, Map.of("STONES_PORT", "0"))) {
            assertThat(run(2, "serve", "--data", "other", "--port", server.address.replaceAll(".*:", "")))
                    .startsWith("Cannot listen");
            assertThat(run(2, "serve", "--port", "0")).startsWith("Another server is already using");
        }
    }

    /** Creates the admin through the link that the server printed, and stores a suite as that admin. */
    private Client adminWithASuite(Jar.Server server) throws IOException {
        String setup = server.process.inputReader().readLine().replaceAll(".* ", "");
        Client client = new Client(() -> server.address, "");
        client.get(setup).expect(200);
        client.form(setup, "login", "ada", "password", TestJudge.PASSWORD).expect(303);
        client.token = run(0, "user", "token", "ada");
        client.post("/api/v1/suites?name=s", "[[2,0]]").expect(201);
        return client;
    }

    @Test
    void theJarSendsMailThroughTheServerThatItsVariablesName() throws IOException {
        assertThat(run(2, "serve", "--smtp", mail.url())).isEqualTo("Mail needs both --smtp and --mail-from.");
        assertThat(run(2, "serve", "--smtp", mail.url(), "--mail-from", "judge@example.edu", "--trusted-proxy", "::1"))
                .startsWith("Mail needs --url");
        try (Jar.Server server = Jar.serve(
                folder,
                Map.of("STONES_PORT", "0", "STONES_SMTP", mail.url(), "STONES_MAIL_FROM", "judge@example.edu"))) {
            Client client = adminWithASuite(server);
            client.get("/account/address").expect(200);
            client.form("/account/address", "address", "ada@example.edu", "current", TestJudge.PASSWORD)
                    .expect(303);
            client.get(mail.awaitLink("ada@example.edu", 1)).expect(200);
        }
    }

    @Test
    void anIcpcPackageHoldsTheGradersJar() throws IOException {
        try (Jar.Server server = Jar.serve(folder, Map.of("STONES_PORT", "0"))) {
            Client client = adminWithASuite(server);
            Path icpc = Files.write(
                    folder.resolve("s.zip"),
                    client.get("/api/v1/suites/s?format=icpc&expect=count")
                            .expect(200)
                            .bytes());
            try (ZipFile zip = new ZipFile(icpc.toFile())) {
                assertThat(zip.getEntry("output_validators/stones/stones-grader.jar")
                                .getSize())
                        .isEqualTo(Files.size(Path.of("../grader/target/stones-grader.jar")));
            }
        }
    }

    @Test
    void aBackupOfARunningServerRestoresIntoANewFolderOnly() throws IOException {
        try (Jar.Server server = Jar.serve(folder, Map.of("STONES_PORT", "0"))) {
            adminWithASuite(server);
            assertThat(run(0, "backup", "monday.backup")).startsWith("Backed up 1 account and 0 submissions");
            assertThat(run(2, "restore", "monday.backup")).contains("never overwrites");
            run(0, "restore", "monday.backup", "--data", "restored");
            assertThat(Databases.query(
                            "jdbc:sqlite:" + folder.resolve("restored/stones.db"), "select grid from suite_case"))
                    .contains("[[2,0]]");
        }
    }

    @Test
    void theLogNamesEachRequestAndHoldsNoTextOfAUsers() throws Exception {
        try (Jar.Server server = Jar.serve(
                folder, Map.of("STONES_PORT", "0", "STONES_DATA", "kept", "STONES_TRUSTED_PROXY", "127.0.0.1"))) {
            String setup = server.process.inputReader().readLine().replaceAll(".* ", "");
            Client client = new Client(() -> server.address, "private-token");
            client.get(setup).expect(200);
            client.form(setup, "login", "private-login", "password", "private password")
                    .expect(303);
            client.get("/private-path?q=private%0Aforged").expect(404);
            client.send("GET", "/api/v1/courses", "", "X-Forwarded-For", "private forged")
                    .expect(401);
            String id = client.send("GET", "/courses", "", "X-Forwarded-For", "192.0.2.7")
                    .header("X-Request-Id");

            assertThat(server.awaitLog(id))
                    .containsPattern("INFO " + id + " GET /courses 200 \\d+ms client=192.0.2.7 account=1")
                    .contains("POST /setup/{secret} 303")
                    .doesNotContain(
                            "private-",
                            "private password",
                            "forged",
                            setup.replaceAll(".*/", ""),
                            client.cookies.get("stones_sign_in"));
            assertThat(folder.resolve("kept/stones.db")).exists();
        }
    }
}
