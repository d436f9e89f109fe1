package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stones.web.testing.Client;
import stones.web.testing.TestJudge;

class DemoTest {
    @Test
    void bothLinksEnterACourseWithWorkInIt(@TempDir Path folder) throws IOException {
        try (TestJudge.DemoServer server = new TestJudge.DemoServer(folder)) {
            Client client = new Client(server::address, "");
            assertThat(client.follow(client.get(server.links.get(0))).text()).contains("Gradebook");
            assertThat(client.get("/courses/demo/assignments/counting").text())
                    .contains("2 of 24 have sent nothing", "wrong count");
            assertThat(client.get("/courses/demo/assignments/program").text()).contains("8 programs wait");
            assertThat(client.follow(client.get(server.links.get(1))).text())
                    .contains("Results are out", "0 of 3 cases answered")
                    .doesNotContain("Gradebook");
            assertThat(client.get("/courses/demo/assignments/quiz").text()).contains("You have 10 minutes");
            assertThat(client.get("/courses/demo/assignments/contest/scoreboard")
                            .text())
                    .contains("Basalt Pebble");
        }
    }
}
