package stones.testcases.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import stones.testcases.ReportHelper;
import stones.testcases.report.Report;

class WorkbookTest {
    private static final Path SAMPLES = Path.of("src/test/resources");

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
        Report report = ReportHelper.of(InputFile.of("t.xlsx", bytes.toByteArray()));
        assertThat(ReportHelper.summary(report)).isEqualTo("3=3 1=7 2 problem");
        assertThat(report.problems().get(0).place()).isEqualTo("t.xlsx/table:6");
        assertThat(report.ignored()).containsExactly("t.xlsx/notes");
    }

    @Test
    void readsAWorkbookWithoutStyles() throws IOException {
        assertThat(ReportHelper.summary(ReportHelper.of(SAMPLES.resolve("no-styles.xlsx"))))
                .isEqualTo("3=3 4=4");
    }

    @Test
    void aCellKeepsTheJoinerInAName() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "test", "1.0")) {
            workbook.newWorksheet("people").value(0, 0, TextReaderTest.PERSIAN_NAME);
        }
        assertThat(Document.read(InputFile.of("t.xlsx", bytes.toByteArray()))
                        .get(0)
                        .text())
                .isEqualTo(TextReaderTest.PERSIAN_NAME + "\t");
    }
}
