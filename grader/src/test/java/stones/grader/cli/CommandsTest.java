package stones.grader.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String CORNER = "[[9,0,0],[0,0,0],[0,0,0]]";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"flow", "bitmask", "permutation", "bfs"})
    void solvesByEachMethod(String method) {
        assertThat(CliHelper.of("", "solve", "@classic", "--method", method).out())
                .startsWith("3\n4\n0\n18\n15\n12\n");
    }

    @Test
    void whatSolvePrintsIsAnAnswer() throws IOException {
        Path file = Files.writeString(folder.resolve("corner.in"), CORNER);
        CliHelper text = CliHelper.of("", "solve", file, "--moves", "--certificate");
        CliHelper json = CliHelper.of("", "solve", file, "--moves", "--certificate", "--json");
        assertThat(json.json().get("certificate")).hasToString("[[4,3,2],[3,2,1],[2,1,0]]");
        assertThat(json.json().get("millis").isFloatingPointNumber()).isTrue();
        for (CliHelper solved : List.of(text, json)) {
            CliHelper checked = CliHelper.of(solved.out(), "check", file, "-", "--expect", "sequence", "--json");
            assertThat(checked.code()).isZero();
            assertThat(checked.json().get("moves").asInt()).isEqualTo(18);
        }
    }

    @Test
    void checkPrintsARejectionAndExitsWithOne() throws IOException {
        Path file = Files.writeString(folder.resolve("corner.in"), CORNER);
        assertThat(CliHelper.of("12", "check", file, "-"))
                .isEqualTo(new CliHelper(1, "WRONG_COUNT: The fewest number of moves is 18, not 12.\n", ""));
    }

    @Test
    void aWrongStatedValueIsAWarningInSolve() {
        CliHelper solved = CliHelper.of(CORNER + "\n12", "solve", "-");
        assertThat(solved.code()).isZero();
        assertThat(solved.err()).contains("states 12, but it takes 18");
    }

    @Test
    void aWrongStatedValueIsAProblemInCases() {
        CliHelper report = CliHelper.of(CORNER + "\n12", "cases", "-", "--json");
        assertThat(report.code()).isEqualTo(1);
        assertThat(report.json().at("/cases/0/stated").asInt()).isEqualTo(12);
        assertThat(report.json().at("/problems/0/line").asInt()).isEqualTo(1);
    }

    @Test
    void aWrongValueInAListBesideTheGridsIsAProblem() {
        CliHelper report = CliHelper.of("[\"[[2,0]]\", \"[[3,0,0]]\"]\n[1, 9]", "cases", "-");
        assertThat(report.code()).isEqualTo(1);
        assertThat(report.out()).contains("Case 2 states 9, but it takes 3", "2 cases, 1 problem.");
    }

    @Test
    void casesGoToStandardOutputAndTheirReportToStandardError() {
        CliHelper run = CliHelper.of("[[2,0]]\nbest 9", "cases", "-", "--to", "-");
        assertThat(run.out()).isEqualTo("{\"name\":\"1\",\"grid\":[[2,0]],\"expected\":1}\n");
        assertThat(run.err()).contains("Numbers were not used in line 2", "1 case, 0 problems.");
        assertThat(Path.of("-")).doesNotExist();
    }

    @Test
    void generatesASuiteThatReadsBack() {
        Path zip = folder.resolve("traps.zip");
        assertThat(CliHelper.of(
                                "",
                                "generate",
                                "--family",
                                "traps",
                                "--size",
                                "4x5",
                                "--count",
                                12,
                                "--seed",
                                -7,
                                "--to",
                                zip)
                        .code())
                .isZero();
        assertThat(CliHelper.of("", "cases", zip).out()).contains("traps-12", "12 cases, 0 problems.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve -                                       | holds 3 stones
            solve nowhere.in                              | nowhere.in: no such file
            solve @nothing                                | There are @classic
            solve @scale --method permutation             | up to 10 empty cells
            check @classic -                              | One grid is needed
            check - -                                     | not both
            solve @classic --fast                         | Unknown option
            generate --family all --size 4x4 --to x.json  | up to 9 cells
            generate --family half --size 2x2 --empty-cells 1 --to - | the size decides
            generate --family piles --size 2x2 --empty-cells 4 --to - | from 0 to 3 empty cells
            generate --family half --size big --to x.json | rows and columns
            export icpc @classic --to -                   | cannot go to standard output
            generate --family half --size 2x2 --name A/ --to - | cannot start a case's name
            cases @classic --to src                       | not empty
            """)
    void badInputIsExitTwoWithItsCause(String command, String cause) {
        CliHelper run = CliHelper.of("[[2,1]]", (Object[]) command.split(" "));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause).doesNotContain("Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "check", "cases", "generate", "grade", "run", "checker", "export", "judge"})
    void helpShowsExamples(String command) {
        assertThat(CliHelper.of("", command, "--help").out()).contains("Examples:", "stones " + command);
    }
}
