package stones.testcases.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.ReportHelper;
import stones.testcases.file.InputFile;

class UploadLimitsTest {
    @Test
    void refusesTooManyCases() {
        assertThatThrownBy(() -> ReportHelper.of(InputFile.of("t", "[[1]]\n".repeat(50_001))))
                .hasMessageContaining("50,000 cases");
    }

    @Test
    void refusesTooManyCells() {
        assertThatThrownBy(() -> ReportHelper.of(InputFile.of("t", ("1 ".repeat(900_000) + "\n\n").repeat(6))))
                .hasMessageContaining("5,000,000 cells");
    }

    @Test
    void reportsJsonThatIsNestedTooDeeply() {
        assertThat(ReportHelper.of(InputFile.of("t", "{\"a\":".repeat(99)))
                        .problems()
                        .get(0)
                        .message())
                .contains("64 levels");
    }

    @Test
    void refusesAZipThatUnpacksToTooMuch() throws IOException {
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bomb)) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("a.in"));
            for (int mebibyte = 0; mebibyte < 257; mebibyte++) {
                zip.write(new byte[Limits.MIB]);
            }
        }
        assertThatThrownBy(() -> ReportHelper.of(InputFile.of("t.zip", bomb.toByteArray())))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("256 MiB unpacked");
    }

    @Test
    void refusesTooManyBlankLinesInAllFilesTogether() {
        InputFile half = InputFile.of("a.txt", "2 0\n" + " \n,\n#\n\n".repeat(Limits.BLANK_LINES / 8));
        assertThat(ReportHelper.of(half).problems()).isEmpty();
        assertThatThrownBy(() ->
                        SuiteReader.read(List.of(half, InputFile.of("b.txt", "\n".repeat(Limits.BLANK_LINES / 2 + 1)))))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("1,100,000 blank lines");
    }

    @Test
    void anAnswerFilesBlankLinesAreNoOtherText() {
        InputFile answers = InputFile.of("a.ans", "1\n" + "\n".repeat(Limits.BLANK_LINES - 10) + "x\n".repeat(100));
        assertThat(ReportHelper.of(InputFile.of("a.in", "1 2\n2 0\n"), answers).problems())
                .isEmpty();
    }

    @Test
    void refusesTooManyLinesOfOtherTextInAllFilesTogether() {
        List<InputFile> files = List.of(
                InputFile.of("a.in", "1 2\n2 0\n" + "title\n".repeat(50_000)),
                InputFile.of("a.ans", "1\n" + "x\n".repeat(Limits.SKIPPED_LINES - 50_000 + 1)));
        assertThatThrownBy(() -> SuiteReader.read(files))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("1,100,000 lines of other text than cases");
    }
}
