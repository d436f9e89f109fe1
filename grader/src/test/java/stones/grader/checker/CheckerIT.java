package stones.grader.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.ProcessHelper;
import stones.grader.SolutionWriter;
import stones.reference.flow.FlowSolver;
import stones.testcases.read.SuiteReader;

@Timeout(120)
class CheckerIT {
    private static final byte[] NOTHING = {};

    @TempDir
    Path folder;

    @BeforeEach
    void writeTest() throws IOException {
        Files.writeString(folder.resolve("in"), "1 17\n17" + " 0".repeat(16) + "\n");
        Files.writeString(folder.resolve("ans"), "136\n");
        Files.createDirectory(folder.resolve("feedback"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count    | 136           | 0 | ok
            count    | 135           | 1 | wrong answer
            count    | 136 0         | 2 | wrong output format
            count    | 0136          | 2 | wrong output format
            sequence | BEST          | 0 | ok
            sequence | 1 0 1 0 2     | 1 | wrong answer
            sequence | 1 0 0 0 -1    | 1 | wrong answer
            sequence | 2 0 0 0 1     | 2 | wrong output format
            sequence | ''            | 2 | wrong output format
            sequence | BINARY        | 2 | wrong output format
            """)
    void speaksEachProtocol(String expect, String text, int testlibCode, String prefix) throws Exception {
        StringBuilder best = new StringBuilder("\ufeff136\r\n");
        SolutionWriter.lines(FlowSolver.solve(SuiteReader.readGrid(Files.readString(folder.resolve("in")))), best);
        byte[] output = text.equals("BINARY")
                ? new byte[] {'1', 0, (byte) 0x80, 27, (byte) 0xff}
                : text.replace("BEST", best.toString().replace(' ', '\n')).getBytes(UTF_8);
        Files.write(folder.resolve("out"), output);
        String secret = testlibCode == 0 ? "never" : "136";

        ProcessHelper testlib = ProcessHelper.stones(
                folder, NOTHING, "checker testlib --expect " + expect + " in --testset tests out ans");
        assertThat(testlib.code()).isEqualTo(testlibCode);
        assertThat(testlib.out()).isEmpty();
        assertThat(testlib.err()).startsWith(prefix + " ").doesNotContain(secret);

        assertThat(ProcessHelper.stones(
                                folder, output, "checker icpc --expect " + expect + " in ans feedback/ some_flag")
                        .code())
                .isEqualTo(testlibCode == 0 ? 42 : 43);
        assertThat(folder.resolve("feedback/teammessage.txt"))
                .content()
                .isNotBlank()
                .doesNotContain(secret);

        ProcessHelper cms = ProcessHelper.stones(folder, NOTHING, "checker cms --expect " + expect + " in ans out");
        assertThat(cms.code()).isZero();
        assertThat(cms.out()).isEqualTo(testlibCode == 0 ? "1.0\n" : "0.0\n");
        assertThat(cms.err()).matches("[ -~]+\n").doesNotContain(secret);
    }

    @Test
    void writesTestlibsReport() throws Exception {
        assertThat(ProcessHelper.stones(folder, NOTHING, "checker testlib in missing ans report -appes"))
                .isEqualTo(new ProcessHelper(2, "", ""));
        assertThat(folder.resolve("report")).content().contains("<result outcome = \"presentation-error\">");
    }

    @Test
    void ourFaultsAreJudgeErrors() throws Exception {
        Files.writeString(folder.resolve("out"), "12");
        Files.writeString(folder.resolve("wrong"), "12");
        for (String call : List.of(
                "testlib in out wrong",
                "testlib out out ans",
                "testlib in out nowhere",
                "testlib in",
                "cms in wrong out",
                "icpc in wrong feedback/",
                "icpc in ans nowhere/")) {
            ProcessHelper process = ProcessHelper.stones(folder, NOTHING, "checker --expect count " + call);
            assertThat(process.code()).as(call).isEqualTo(3);
            assertThat(process.err()).contains("Judge error");
        }
    }

    @Test
    void trustsTheJuryOnALargeGridUnlessItIsSilentOrBeaten() throws Exception {
        Files.writeString(folder.resolve("in"), "1 10001\n2 0" + " 1".repeat(9999) + "\n");
        Files.writeString(folder.resolve("ans"), "3");
        Files.writeString(folder.resolve("empty"), "");
        Files.writeString(folder.resolve("moves"), "1\n0 0 0 1");
        assertThat(ProcessHelper.stones(folder, NOTHING, "checker testlib --expect count in ans ans")
                        .code())
                .isZero();
        assertThat(ProcessHelper.stones(folder, NOTHING, "checker testlib in moves ans")
                        .code())
                .isEqualTo(3);
        assertThat(ProcessHelper.stones(folder, NOTHING, "checker testlib in moves empty")
                        .code())
                .isZero();
    }

    @Test
    void theOneFileCheckerWorks() throws Exception {
        ProcessHelper.stones(folder, NOTHING, "export checker cms --expect count --to checker");
        ProcessHelper right = ProcessHelper.script(folder, "JAVA_TOOL_OPTIONS=-Xss1m ./checker in ans ans");
        assertThat(right).isEqualTo(new ProcessHelper(0, "1.0\n", "That is the fewest number of moves.\n"));
    }

    @Test
    void theOneFileCheckerTellsAWrongAnswerFromAJvmThatFails() throws Exception {
        ProcessHelper.stones(folder, NOTHING, "export checker testlib --expect count --to checker");
        assertThat(ProcessHelper.script(folder, "echo 5 > out; ./checker in out ans")
                        .code())
                .isEqualTo(1);
        ProcessHelper broken = ProcessHelper.script(folder, "head -c 5000 checker > cut; sh ./cut in ans ans");
        assertThat(broken.code()).isEqualTo(3);
        assertThat(broken.err()).contains("FAIL Judge error");
    }
}
