package stones.testcases.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.reference.Grid;
import stones.reference.Size;
import stones.testcases.Parallel;
import stones.testcases.ReportHelper;
import stones.testcases.file.InputFile;
import stones.testcases.generate.Family;

class StrengthTest {
    @Test
    void theStatementsExamplesAreWeakUntilTheSuggestionsAreAdded() {
        String examples = "[[1,1,0],[1,1,1],[1,2,1]]\n[[1,3,0],[1,0,0],[1,0,3]]\n";
        Report weak = ReportHelper.of(InputFile.of("t", examples));
        assertThat(weak.uncaught())
                .containsExactly("nearest-pile", "nearest-empty-cell", "closest-pair", "reading-order", "endless-pile");
        assertThat(ReportHelper.of(InputFile.of(
                                "t",
                                examples
                                        + weak.suggestions().stream()
                                                .map(Grid::toString)
                                                .collect(joining("\n"))))
                        .uncaught())
                .isEmpty();
    }

    @Test
    void saysWhenALargeGridWasLeftUntried() {
        Report report = Report.of(Family.SCATTER.generate(new Size(100, 100), 1, 1), Parallel.alone());
        assertThat(report.untried()).isEqualTo(1);
        assertThat(report.uncaught()).isEmpty();
    }
}
