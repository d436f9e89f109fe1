package stones.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Databases;
import stones.web.testing.Engine;
import stones.web.testing.OnBothEngines;

@OnBothEngines
class OutageTest extends CourseTestBase {
    private void setReachable(boolean reachable) throws IOException {
        if (engine == Engine.POSTGRESQL) {
            databases.setReachable(reachable);
            return;
        }
        Path here = Databases.file(judge.database);
        Path away = here.resolveSibling("away");
        Files.move(reachable ? away : here, reachable ? here : away);
    }

    @Test
    void aLostDatabaseSpendsNoAttemptAndHeals() throws IOException {
        assign("'attempts':1,");
        Client browser = judge.signedIn("ada");
        setReachable(false);
        anyone.get("/healthz").expectLater(503);
        assertThat(submit(browser, "a", "4").expectLater(503).at("/detail")).contains("No attempt was used");
        assertThat(browser.form("/courses/algo/assignments/hw/cases/a/submit", "answer", "4")
                        .expectLater(503)
                        .text())
                .contains("cannot use its database");

        setReachable(true);
        anyone.get("/healthz").expect(200);
        submit(browser, "a", "3").expect(201);
        assertThat(grades()).containsExactly("50", "");
    }
}
