package stones.testcases.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.testcases.ReportHelper;
import stones.testcases.file.InputFile;

class ReportTest {
    @Test
    void showsAHundredProblemsAndCountsTheRest() {
        Report report = ReportHelper.of(InputFile.of("t", "[[2,0]]\n[[2,0]]\n" + "[[5]]\n".repeat(130)));
        assertThat(report.problems()).hasSize(100);
        assertThat(report.moreProblems()).isEqualTo(30);
        assertThat(report.notes()).containsExactly("Case 2 has the same grid as 1.");
    }
}
