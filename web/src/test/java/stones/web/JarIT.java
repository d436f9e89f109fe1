package stones.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar, as a process in a folder of its own. */
@Timeout(120)
class JarIT {
    @TempDir
    Path folder;

    private Process start(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                Path.of("target/stones.jar").toAbsolutePath().toString()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }

    private String output(int code, String... args) throws IOException, InterruptedException {
        Process process = start(args);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.waitFor()).as(output).isEqualTo(code);
        return output;
    }

    @Test
    void servesAndManagesUsersMeanwhile() throws IOException, InterruptedException {
        assertThat(output(0, "--version")).matches("Stones Judge \\d.*");
        Process server = start("serve", "--port", "0");
        try {
            BufferedReader printed = server.inputReader();
            String address = printed.readLine().replace("Stones Judge is at ", "");
            assertThat(address).startsWith("http://127.0.0.1:");
            Client client = new Client(() -> address, "");
            client.get(printed.readLine().replaceAll(".* ", "")).expect(200);

            client.get(output(0, "user", "add", "ada", "--admin")).expect(200);
            client.token = output(0, "user", "token", "ADA");
            assertThat(client.post("/api/v1/solve", "{\"grid\":[[3,0,0]]}").at("/optimum"))
                    .isEqualTo("3");
            client.post("/api/v1/suites?name=s", "[[2,0]]").expect(201);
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
            assertThat(output(2, "user", "link", "nobody")).isEqualTo("There is no account \"nobody\".");
            assertThat(output(2, "serve", "--data", "other", "--port", address.replaceAll(".*:", "")))
                    .startsWith("Cannot listen");
        } finally {
            server.destroy();
            server.waitFor();
        }
    }
}
