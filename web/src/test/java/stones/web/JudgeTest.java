package stones.web;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a judge of its own. */
abstract class JudgeTest {
    @TempDir
    Path data;

    TestJudge judge;
    Client admin;
    Client anyone;

    @BeforeEach
    void start() throws IOException {
        judge = new TestJudge(data);
        admin = judge.admin;
        anyone = judge.anyone;
    }

    @AfterEach
    void stop() {
        judge.close();
    }
}
