package stones.web;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.Parameter;
import stones.web.http.Site;
import stones.web.store.Databases;
import stones.web.store.Engine;

/** Gives each test a judge of its own. */
abstract class JudgeTest {
    @RegisterExtension
    final Databases databases = new Databases();

    @Parameter
    Engine engine = Engine.SQLITE;

    TestJudge judge;
    Client admin;
    Client anyone;

    Site site() {
        return Site.DIRECT;
    }

    @BeforeEach
    void start() throws IOException {
        judge = new TestJudge(databases.create(engine), site());
        admin = judge.admin;
        anyone = judge.anyone;
    }

    @AfterEach
    void stop() throws IOException {
        if (judge != null) {
            judge.close();
        }
    }
}
