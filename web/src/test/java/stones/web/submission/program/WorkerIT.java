package stones.web.submission.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stones.grader.language.Language;
import stones.web.testing.Jar;
import stones.web.testing.Sandboxes;

/** Workers and servers as processes of the finished jar, killed while a program runs. */
@Timeout(240)
class WorkerIT extends ProgramTestBase {
    /** It is right, and leaves time to kill whatever judges it. */
    private static final String SLOW =
            Sandboxes.program("flow") + "\nimport time\nwhile time.process_time() < 0.5: pass\n";

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    /** With no compiler on the PATH, a worker is ready sooner. */
    @BeforeEach
    void installOnlyPython() throws Exception {
        Sandboxes.judge();
        for (String program : List.of("bwrap", "python3")) {
            Files.createSymbolicLink(folder.resolve(program), Path.of("/usr/bin", program));
        }
        environment.put("PATH", folder.toString());
        assignPrograms("");
    }

    @AfterEach
    void killAll() {
        started.forEach(Process::destroyForcibly);
    }

    private Process start(String token, String... args) throws IOException {
        environment.put("STONES_TOKEN", token);
        started.add(Jar.start(environment, args));
        return started.get(started.size() - 1);
    }

    private void killWhileJudging(Process judging, Process victim) {
        List<ProcessHandle> sandboxes = new ArrayList<>();
        await(() ->
                !judge.query("select 1 from judging where state = 'RUNNING'").isEmpty()
                        && sandboxes.addAll(judging.descendants().toList()));
        victim.destroyForcibly().onExit().join();
        await(() -> sandboxes.stream().noneMatch(ProcessHandle::isAlive));
    }

    /** Stands for the half minute that a lease lasts. */
    private void letLeasesRunOut() {
        judge.execute("update judging set due_at = 0 where state = 'RUNNING'");
    }

    private void assertJudgedOnce(int programs) {
        await(() ->
                judge.query("select 1 from judging where due_at is not null").isEmpty());
        assertThat(judge.query("select verdicts from judging"))
                .hasSize(programs)
                .containsOnly("small=ACCEPTED medium=ACCEPTED large=ACCEPTED");
    }

    @Test
    void everyAcknowledgedProgramIsJudgedOnceWhateverIsKilled() throws Exception {
        String token = Jar.run(folder, 0, "user", "token", "admin", "--scope", "worker", "--db", judge.database);
        send(ada, SLOW);
        Process doomed = start(token, "worker", judge.address(), "--jobs", "1");
        killWhileJudging(doomed, doomed);
        letLeasesRunOut();
        send(bo, SLOW);

        String address = judge.address();
        judge.close();
        environment.putAll(Map.of("STONES_DB", judge.database, "STONES_PORT", address.replaceAll(".*:", "")));
        Process withWorkers = start("", "serve", "--workers", "1");
        killWhileJudging(withWorkers, withWorkers);
        letLeasesRunOut();

        Process server = start("", "serve");
        Process lasting = start(token, "worker", address, "--jobs", "1");
        killWhileJudging(lasting, server);
        start("", "serve");
        assertJudgedOnce(2);
        assertThat(lasting.isAlive()).isTrue();
    }

    @Test
    void submitSendsTheFileAndWaitsForItsResult() throws Exception {
        judge.startWorker(Language.PYTHON);
        Path file = Files.writeString(folder.resolve("my try.py"), Sandboxes.program("greedy"));
        Process submit = start(ada.token, "submit", judge.address() + PAGE, file.toString(), "--yes");
        assertThat(new String(submit.getInputStream().readAllBytes(), UTF_8))
                .contains(
                        "one attempt, of 20 left",
                        "Received as #1",
                        "WRONG_COUNT",
                        "Score: 0 of 100",
                        "the nearest pile");
        assertThat(submit.waitFor()).isEqualTo(1);

        Files.writeString(file, Sandboxes.program("flow"));
        for (int again = 0; again < 2; again++) {
            assertThat(start(ada.token, "submit", judge.address() + PAGE, file.toString(), "--yes")
                            .waitFor())
                    .isZero();
        }
        assertThat(attemptsLeft(ada)).isEqualTo("18");
    }

    @Test
    void aWorkerWithAStudentsTokenSaysSoAndEnds() throws Exception {
        Process worker = start(ada.token, "worker", judge.address());
        assertThat(new String(worker.getInputStream().readAllBytes(), UTF_8)).contains("Only admins");
        assertThat(worker.waitFor()).isEqualTo(2);
    }
}
