package stones.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import stones.web.testing.ServerTestBase;

/** Runs the manual's examples as they stand there. */
class ManualTest extends ServerTestBase {
    private static String block(String page, String heading, String language) throws IOException {
        String section = StringUtils.substringAfter(Files.readString(Path.of("../docs", page)), heading);
        return StringUtils.substringBetween(section, "```" + language + "\n", "```");
    }

    @Test
    void theApiExampleCreatesAnAssignment() throws Exception {
        ProcessBuilder shell = new ProcessBuilder("sh", "-e", "-c", block("api.md", "## Creating an assignment", "sh"));
        shell.environment().putAll(Map.of("API", judge.address() + "/api/v1", "TOKEN", admin.token, "no_proxy", "*"));
        Process run = shell.redirectErrorStream(true).start();
        String output = new String(run.getInputStream().readAllBytes(), UTF_8);
        assertThat(run.waitFor()).as(output).isZero();
        assertThat(output).contains("login,name,hw-1", "ada,Ada Test,");
        assertThat(admin.get("/api/v1/courses/algo/assignments/hw-1").at("/points"))
                .isEqualTo("20.0");
    }
}
