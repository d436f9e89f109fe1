package stones.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.cli.CliHelper;
import stones.grader.program.JudgeHelper;
import stones.testcases.Json;
import stones.testcases.write.ZipWriter;

class JudgeCommandTest extends BatchTestBase {
    private static final String RIGHT = "def minimumMoves(grid): return {2: 1, 3: 3}[grid[0][0]]  # é\n";
    private static final String HALF_RIGHT = "def minimumMoves(grid): return 1\n";

    /** The first group has the grid [[2,0]], and the second also [[3,0,0]]. */
    private CliHelper judge(Object... arguments) throws IOException {
        JudgeHelper.assumeSandbox();
        write("one.json", "[{\"grid\":[[2,0]]}]");
        Path groups = write("groups.json", """
                {"languages": ["py"], "groups": [
                  {"name": "one", "share": 37.5, "seconds": 10, "suite": "one.json"},
                  {"name": "both", "share": 62.5, "seconds": 10, "suite": "suite.json"}]}""");
        return CliHelper.of(
                "",
                Stream.concat(Stream.of("judge", "--groups", groups), Stream.of(arguments))
                        .toArray());
    }

    private static byte[] zip(Object... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipWriter zip = new ZipWriter(bytes)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                Object content = namesAndContents[i + 1];
                zip.add(
                        (String) namesAndContents[i],
                        content instanceof byte[] raw ? raw : content.toString().getBytes(UTF_8),
                        false);
            }
        }
        return bytes.toByteArray();
    }

    private Path download(Object... namesAndContents) throws IOException {
        return Files.write(folder.resolve("class.zip"), zip(namesAndContents));
    }

    private static List<String> csvLines(CliHelper run) {
        return run.out().replace("\ufeff", "").lines().toList();
    }

    @Test
    void aRightProgramScoresAllOnTheUsualGroups() throws IOException {
        JudgeHelper.assumeSandbox();
        CliHelper run = CliHelper.of("", "judge", write("flow.py", JudgeHelper.fixture("flow.py")), "--format", "json");
        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("\"status\":\"judged\",\"score\":100,");
        assertThat(run.json().at("/results/0/groups").findValuesAsText("name"))
                .containsExactly("small", "medium", "large");
        assertThat(run.err()).contains("--seed " + run.json().get("seed"));
    }

    /** Canvas finds a student by the second column, and takes each column after the section for an assignment. */
    @Test
    void aDownloadFromCanvasGivesItsGradebooksLayout() throws IOException {
        CliHelper run = judge(
                "--format",
                "csv",
                download(
                        "leeann_101_9001_solution.py", HALF_RIGHT,
                        "leeann_101_9002_solution-1.py", RIGHT,
                        "leeann_102_9003_my_try.py", HALF_RIGHT,
                        "ozbo_LATE_103_9004_hw.zip",
                                zip("hw/src/main.py", RIGHT, "hw/src/util.py", "x = 1", "__MACOSX/hw/._main.py", "?"),
                        "poecy_104_9005_report.pdf", "%PDF"));
        assertThat(csvLines(run))
                .containsExactly(
                        "Student,ID,SIS User ID,SIS Login ID,Section,Program",
                        "Points Possible,,,,,100",
                        "leeann,101,,,,100",
                        "leeann,102,,,,37.5",
                        "ozbo,103,,,,100",
                        "poecy,104,,,,");
        assertThat(run.err()).contains("report.pdf has no score. There is no source file");
        assertThat(run.code()).isOne();
    }

    /** Moodle refuses a worksheet without the identifier, the grade and its time. */
    @Test
    void aDownloadFromMoodleGivesAGradingWorksheet() throws IOException {
        CliHelper run = judge(
                "--format",
                "csv",
                download(
                        "Zoë Müller_71_assignsubmission_file_/stones.py",
                        RIGHT,
                        "=Bo, Jr_72_assignsubmission_file/a.py",
                        "def minimumMoves(:"));
        assertThat(csvLines(run))
                .containsExactly(
                        "Identifier,Full name,Grade,Last modified (grade)",
                        "Participant 72,\"'=Bo, Jr\",0,",
                        "Participant 71,Zoë Müller,100,");
    }

    @Test
    void oneBadFileNeverStopsTheRest() throws IOException {
        CliHelper run = judge(
                "--format",
                "json",
                download(
                        "ann/solution.py",
                        RIGHT.replace("\n", "\r\n").getBytes(UTF_16),
                        "bo/work.zip",
                        zip("inner.zip", zip("a \"b\" $(c).py", RIGHT)),
                        "cy/broken.zip",
                        "PK\3\4 and no more",
                        "di/long.py",
                        RIGHT + "#".repeat(300_000),
                        "ed/document.py",
                        zip("word/document.xml", "<a/>"),
                        "flo/empty.py",
                        "",
                        "gus/other.js",
                        "const minimumMoves = () => 1;",
                        "hal/binary.py",
                        new byte[] {0, -1, 3, 0, 0, -2, 7},
                        "ivy/solution.py",
                        RIGHT,
                        "info.csv",
                        "filename,label"));
        assertThat(run.json().get("results"))
                .map(each ->
                        each.get("student").asText() + " " + each.path("score").asText("none"))
                .containsExactly(
                        "ann 100",
                        "bo 100",
                        "cy none",
                        "di none",
                        "ed none",
                        "flo 0",
                        "gus none",
                        "hal none",
                        "ivy 100");
        assertThat(run.out())
                .contains("up to 256 KiB", "There is no source file", "JavaScript is not taken", "has no function")
                .doesNotContain("fault");
        assertThat(run.err()).contains("broken.zip", "info.csv");
    }

    @Test
    void aFolderIsReportedAsTextOrAsATable() throws IOException {
        write("class/ann.py", RIGHT);
        write("class/bo/hw.py", HALF_RIGHT);
        assertThat(judge(folder.resolve("class")).out())
                .containsPattern("hw.py +37.5 +ACCEPTED .* WRONG_COUNT")
                .contains("It fails on [[", "1 of 2 programs scored 100.");
        assertThat(csvLines(judge(folder.resolve("class"), "--format", "csv", "--expect", "sequence")))
                .map(line -> line.replaceFirst(",[^,]*\\.py.*", ""))
                .containsExactly(
                        "student,score,one,both,program,message",
                        "ann,0,UNREADABLE,UNREADABLE",
                        "bo,0,UNREADABLE,UNREADABLE");
    }

    @Test
    void eachLineOfAModelKeepsItsOwnFields() throws IOException {
        String reply =
                "First:\n```python\n" + HALF_RIGHT + "```\nBetter:\n```python\n" + RIGHT + "```\nUse:\n```\n$ run\n```";
        Path lines = write(
                "model.jsonl",
                String.join(
                        "\n",
                        Json.text(Map.of("model", "a", "code", reply)),
                        "",
                        Json.text(Map.of("code", HALF_RIGHT, "language", "Python 3")),
                        "{\"code\": ",
                        Json.text(Map.of("code", RIGHT, "language", "cobol", "score", 100)),
                        Json.text(Map.of("answer", 3))));
        List<JsonNode> results = judge(lines, "--format", "jsonl")
                .out()
                .lines()
                .map(line -> Json.parse(line, JsonNode.class))
                .toList();
        assertThat(results)
                .map(each -> each.get("program") + " " + each.path("score").asText("none"))
                .containsExactly("1 100", "3 37.5", "4 none", "5 none", "6 none");
        assertThat(results.get(0).get("model").asText()).isEqualTo("a");
        assertThat(results.subList(2, 5).toString()).contains("not valid JSON", "cobol", "needs the key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {                                                                        | not valid JSON
            ``                                                                       | must be a JSON object
            {} {"memory": 256}                                                       | not valid JSON
            {"memory": 256, "memory": 512}                                           | not valid JSON
            {"group": []}                                                            | There is no field
            {"groups": []}                                                           | a list of 1 to 10
            {"memory": 64}                                                           | memory must be a whole number from 128
            {"languages": ["cobol"]}                                                 | There is no language
            {"groups": [{"name": "a", "share": 100, "seconds": 1}]}                  | needs a suite, grids, or both
            {"groups": [{"name": "a", "share": 90, "seconds": 1, "suite": "x"}]}     | they add up to 90
            {"groups": [{"name": "a", "share": 100, "suite": "x"}]}                  | seconds must be
            {"groups": [{"name": "a", "share": 100, "seconds": 1, "suite": "gone"}]} | gone
            {"groups": [{"name": "a", "share": 100, "seconds": 1, "suite": "@no"}]}  | @no
            GRIDS "family": "all", "rows": 2, "columns": 2, "count": 1               | is public
            GRIDS "family": "odd", "rows": 2, "columns": 2, "count": 1               | odd
            GRIDS "family": "traps", "rows": 1, "columns": 2, "count": 1             | Choose a larger size
            GRIDS "family": "piles", "rows": 900, "columns": 900, "count": 1         | 250,000 cells
            """)
    void groupsThatCannotBeUsedAreBadInput(String text, String message) throws IOException {
        Path groups = write(
                "groups.json",
                text.replaceFirst(
                        "GRIDS(.*)",
                        "{\"groups\": [{\"name\": \"a\", \"share\": 100, \"seconds\": 1, \"grids\": {$1}}]}"));
        CliHelper run = CliHelper.of("", "judge", write("a.py", RIGHT), "--groups", groups);
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void nothingToJudgeIsBadInput() throws IOException {
        write("class/notes.txt", "none");
        assertThat(CliHelper.of("", "judge", folder.resolve("class")).err()).contains("There is no program to judge");
        assertThat(CliHelper.of("", "judge", folder.resolve("gone.py")).code()).isEqualTo(2);
    }
}
