package stones.testcases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stones.reference.Grid;
import stones.testcases.file.InputFile;
import stones.testcases.read.SuiteReader;
import stones.testcases.read.UnsolvedCase;
import stones.testcases.report.Report;

class FormsTest {
    private static final Path SAMPLES = Path.of("src/test/resources");

    @TestFactory
    Stream<DynamicTest> readsTheSampleUploads() throws IOException {
        return Files.readAllLines(SAMPLES.resolve("uploads.jsonl")).stream()
                .map(line -> Json.parse(line, JsonNode.class))
                .map(sample -> dynamicTest(sample.get("file").asText(), () -> {
                    Report report = Reports.of(SAMPLES.resolve("uploads")
                            .resolve(sample.get("file").asText()));
                    assertThat(Json.text(
                                    report.cases().stream().map(Case::optimum).toList()))
                            .as("%s", sample)
                            .isEqualTo(sample.get("optima").toString());
                    assertThat(Json.text(
                                    report.cases().stream().map(Case::stated).toList()))
                            .as("%s", sample)
                            .isEqualTo(sample.get("stated").toString());
                    assertThat(report.problems()).hasSize(sample.get("problems").asInt());
                }));
    }

    @Test
    void fencedJsonKeepsItsNames() {
        String text = "```json\n{\"name\": \"week\", \"cases\": [{\"name\": \"first\", \"grid\": [[2, 0]]}]}\n```\n";
        assertThat(SuiteReader.read(List.of(InputFile.of("t", text))).unsolvedCases())
                .extracting(UnsolvedCase::name)
                .containsExactly("first");
    }

    @Test
    void readsTheExamplesInTheDocs() throws IOException {
        List<MatchResult> examples = Pattern.compile("(?s)```cases ([^\n]+)\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/cases.md")))
                .results()
                .toList();
        assertThat(examples)
                .hasSizeGreaterThan(5)
                .allSatisfy(example -> assertThat(
                                Reports.summary(Reports.of(InputFile.of("example", example.group(2)))))
                        .isEqualTo(example.group(1)));
    }

    /** In forms.txt, $A and $B are the statement's examples, which take 3 and 4 moves, and %A and %B the same in braces. */
    @TestFactory
    Stream<DynamicTest> readsOtherMembersOfEachKind() throws IOException {
        String a = "[[1,1,0],[1,1,1],[1,2,1]]";
        String b = "[[1,3,0],[1,0,0],[1,0,3]]";
        return Files.readAllLines(SAMPLES.resolve("forms.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> dynamicTest(line, () -> {
                    String[] parts = line.split(" <- ", 2);
                    String text = parts[1].translateEscapes()
                            .replace("$A", a)
                            .replace("$B", b)
                            .replace("%A", braces(a))
                            .replace("%B", braces(b));
                    Report report = Reports.of(InputFile.of("t.txt", text));
                    assertThat(Reports.summary(report))
                            .as("%s %s", line, report.problems())
                            .isEqualTo(parts[0]);
                }));
    }

    private static String braces(String grid) {
        return grid.replace('[', '{').replace(']', '}');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 3\\n1 1 0\\n1 1\\n1 2 2                   | t:3: Row 1 of the grid (counting from 0) has 2 numbers, but needs 3.
            1 1 0\\n1 -1 3\\n1 2 1                      | t:2: A cell is negative: -1.
            title\\n\\n2 2\\n1 1\\n1 2                  | t:3: The grid holds 5 stones, but 2 x 2 needs exactly 4.
            \\n[[9,0,0],[0,0,0],[0,0,0]]\\n12           | t:2: Case t states 12, but it takes 18 moves.
            2000 2000\\n1 1 1                           | t:1: A grid of 2000 x 2000 is past the limit of 1,000,000 cells.
            name,grid\\n\\na,"[[2,0]]"\\nb,"[[2,1]]"    | t:4: The grid holds 3 stones
            {"cases":[\\n{"grid":[[1]]},\\n{"name":1}]} | t:3: There is no grid here.
            """)
    void namesTheFileTheLineAndTheCause(String text, String problem) {
        assertThat(Reports.of(InputFile.of("t", text.translateEscapes())).problems())
                .singleElement()
                .asString()
                .startsWith(problem);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void decodesEveryEncoding(String charset) {
        byte[] bytes = "name;grid\r\nZo\u00eb \u20ac;[[2,\u00a00]]\r".getBytes(Charset.forName(charset));
        assertThat(Reports.of(InputFile.of("t.csv", bytes)).cases())
                .containsExactly(new Case("zoe", "Zo\u00eb \u20ac", Grid.of(new int[] {2, 0}), 1));
    }

    @Test
    void readsEverySheetOfAWorkbook() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
            Worksheet table = workbook.newWorksheet("table");
            table.value(0, 0, "Week 3");
            table.value(2, 1, "Grid");
            table.value(2, 2, "Expected");
            table.value(3, 1, "3 0\n1 0");
            table.value(3, 2, 3.0);
            table.value(5, 1, "[[2,0]]");
            table.value(5, 2, 7);
            workbook.newWorksheet("notes").value(0, 0, "Due on Friday");
            Worksheet bare = workbook.newWorksheet("bare");
            IntStream.range(0, 3).forEach(column -> bare.value(1, column + 1, column));
        }
        Report report = Reports.of(InputFile.of("t.xlsx", bytes.toByteArray()));
        assertThat(Reports.summary(report)).isEqualTo("3=3 1=7 2 problem");
        assertThat(report.problems().get(0).place()).isEqualTo("t.xlsx/table:6");
        assertThat(report.ignored()).containsExactly("t.xlsx/notes");
    }

    @Test
    void readsAWorkbookWithoutStyles() throws IOException {
        assertThat(Reports.summary(Reports.of(SAMPLES.resolve("no-styles.xlsx"))))
                .isEqualTo("3=3 4=4");
    }

    @Test
    void pairsFilesByNameAcrossFolders() throws IOException {
        Report report = Reports.of(Reports.zip(
                "p/input/input10.txt",
                "3 0 0",
                "p/output/output10.txt",
                "3\n0 0 0 1\n",
                "p/input/input2.txt",
                "2 0",
                "p/gen.py",
                "[[1]]",
                "../../p/input/x.in",
                "0 2",
                "p/input/x.a",
                "1"));
        assertThat(Reports.summary(report)).isEqualTo("1 3=3 1=1");
        assertThat(report.cases()).extracting(Case::name).containsExactly("input2", "input10", "x");
        assertThat(report.ignored()).containsExactly("t.zip/p/gen.py");
    }

    @Test
    void showsAHundredProblemsAndCountsTheRest() {
        Report report = Reports.of(InputFile.of("t", "[[2,0]]\n[[2,0]]\n" + "[[5]]\n".repeat(130)));
        assertThat(report.problems()).hasSize(100);
        assertThat(report.moreProblems()).isEqualTo(30);
        assertThat(report.notes()).containsExactly("Case 2 has the same grid as 1.");
    }

    @Test
    void refusesWhatIsPastALimit() throws IOException {
        assertThatThrownBy(() -> Reports.of(InputFile.of("t", "[[1]]\n".repeat(50_001))))
                .hasMessageContaining("50,000 cases");
        assertThatThrownBy(() -> Reports.of(InputFile.of("t", ("1 ".repeat(900_000) + "\n\n").repeat(6))))
                .hasMessageContaining("5,000,000 cells");
        assertThat(Reports.of(InputFile.of("t", "{\"a\":".repeat(99)))
                        .problems()
                        .get(0)
                        .message())
                .contains("64 levels");

        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bomb)) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("a.in"));
            for (int mebibyte = 0; mebibyte < 257; mebibyte++) {
                zip.write(new byte[Limits.MIB]);
            }
        }
        assertThatThrownBy(() -> Reports.of(InputFile.of("t.zip", bomb.toByteArray())))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("256 MiB unpacked");
    }
}
