package stones.web.submission.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stones.web.testing.CourseTestBase;

/** The jar that the site offers, run as a student would run it. */
@Timeout(120)
class SubmitCommandIT extends CourseTestBase {
    @TempDir
    Path home;

    private record Run(int code, String output) {}

    @BeforeEach
    void downloadTheJar() throws IOException {
        Files.write(
                home.resolve("stones-grader.jar"),
                judge.anyone.get("/stones-grader.jar").expect(200).bytes());
    }

    private Run run(String token, String method, String typed, String... options) throws Exception {
        Files.writeString(home.resolve("Mine.java"), method);
        return submit(
                token,
                typed,
                Stream.concat(Stream.of("Mine.java"), Stream.of(options)).toArray(String[]::new));
    }

    private Run submit(String token, String typed, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                "stones-grader.jar",
                "submit",
                judge.address() + "/courses/algo/assignments/hw"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectInput(Files.writeString(home.resolve("typed"), typed).toFile());
        builder.environment().put("STONES_TOKEN", token);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), output);
    }

    @Test
    void sendsOnlyOnceAgreedAndNeverShowsAnOptimum() throws Exception {
        assign("");
        String three = "int minimumMoves(int[][] grid) { return 3; }";
        Run unasked = run(ada.token, three, "");
        assertThat(unasked.output).contains("a new attempt, of 3 left", "Nothing was sent.");
        assertThat(judge.query("select id from submission")).isEmpty();

        Run agreed = run(ada.token, three, "y\n");
        assertThat(agreed.output).contains("ACCEPTED", "WRONG_COUNT").doesNotContain("1275", "1,275");
        assertThat(agreed.code).isEqualTo(1);
        assertThat(judge.query("select name from source_file")).containsExactly("Mine.java");

        Run right = run(
                ada.token,
                "int minimumMoves(int[][] grid) { return grid.length == 3 ? 3 : 50 * 51 / 2; }",
                "",
                "--yes");
        assertThat(right.code).as(right.output).isZero();
        assertThat(judge.query("select id from submission")).hasSize(3);
    }

    @Test
    void aCommandAnswersInAnyLanguageWithItsBuildFilesAndShowsNoOptimum() throws Exception {
        assign("");
        Files.createDirectories(home.resolve("src"));
        Files.writeString(home.resolve("src/stones.sh"), "read -r rows columns; [ $rows = 3 ] && echo 3\n");
        Files.writeString(home.resolve("Makefile"), "all:\n");
        Files.writeString(home.resolve("README.md"), "Run it with sh.\n");
        String arguments = "--yes --source src/stones.sh --source Makefile --source README.md -- sh src/stones.sh";
        Run run = submit(ada.token, "", arguments.split(" "));
        assertThat(run.output)
                .contains("ACCEPTED", "b is left out", "exit code 1")
                .doesNotContain("1275", "1,275");
        assertThat(judge.query("select name from source_file"))
                .containsExactlyInAnyOrder("src/stones.sh", "Makefile", "README.md");
        assertThat(judge.query("select id from submission")).hasSize(1);
    }

    @Test
    void aCountIsLeftOutWhereMovesAreAskedFor() throws Exception {
        assign("");
        change("", "{'expect':'sequence'}");
        Run run = run(ada.token, "int minimumMoves(int[][] grid) { return 3; }", "", "--yes");
        assertThat(run.output).contains("It must return the moves", "There is no answer to send.");
    }

    @Test
    void aGridOnWhichItCrashesIsLeftOutAtNoAttempt() throws Exception {
        assign("'feedback':'receipt',");
        Run run = run(ada.token, "int minimumMoves(int[][] grid) { return grid[2][1] + 1; }", "", "--yes");
        assertThat(run.output)
                .contains("b is left out", "Mine.java:1", "withheld")
                .doesNotContain("ACCEPTED");
        assertThat(run.code).isEqualTo(1);
        assertThat(judge.query("select id from submission")).hasSize(1);
    }

    @Test
    void aPauseCostsNoAnswerButALoopDoes() throws Exception {
        assign("");
        String method =
                "int minimumMoves(int[][] grid) throws Exception { while (grid.length != 3) { } Thread.sleep(1100); return 3; }";
        Run run = run(ada.token, method, "", "--yes", "--time-limit", "1");
        assertThat(run.output).contains("b is left out", "did not return in time", "ACCEPTED");
        assertThat(judge.query("select id from submission")).hasSize(1);
    }

    @Test
    void aMissingOrWrongTokenSaysWhereToGetOne() throws Exception {
        assign("");
        for (String token : List.of("", "wrong")) {
            Run run = run(token, "", "");
            assertThat(run.output).contains("STONES_TOKEN", judge.address() + "/account");
            assertThat(run.code).isEqualTo(2);
        }
    }
}
