package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stones.web.http.HttpServer;
import stones.web.http.Listener;
import stones.web.store.Database;
import stones.web.store.Location;

class DemoTest {
    @Test
    void bothLinksEnterACourseWithWorkInIt(@TempDir Path folder) throws IOException {
        Demo demo = new Demo(Database.open(Location.folder(folder)));
        try (Services services = demo.services();
                HttpServer server = services.serve(new Listener("127.0.0.1", 0, TestJudge.DIRECT), demo.routes())) {
            List<String> links = List.copyOf(demo.entrances().keySet());
            Client client = new Client(server::address, "");
            assertThat(client.follow(client.get(links.get(0))).text()).contains("Gradebook");
            assertThat(client.get("/courses/demo/assignments/counting").text())
                    .contains("2 of 24 not started", "wrong count");
            assertThat(client.follow(client.get(links.get(1))).text())
                    .contains("Results are out", "0 of 3 cases answered")
                    .doesNotContain("Gradebook");
        }
    }
}
