package stones.testcases.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stones.testcases.Case;
import stones.testcases.ReportHelper;
import stones.testcases.report.Report;

class BundledSuiteTest {
    @Test
    void classicBeginsWithTheKnownCases() {
        List<Case> cases = ReportHelper.of(BundledSuite.CLASSIC.file()).cases();
        assertThat(cases.subList(0, 6)).extracting(Case::optimum).containsExactly(3L, 4L, 0L, 18L, 15L, 12L);
        assertThat(cases.subList(6, cases.size())).extracting(Case::optimum).isSorted();
    }

    @ParameterizedTest
    @EnumSource
    void bundledSuitesAreRightAndCatchEveryWrongApproach(BundledSuite suite) {
        Report report = ReportHelper.of(suite.file());
        assertThat(report.problems()).isEmpty();
        assertThat(report.uncaught()).isEmpty();
        assertThat(report.untried()).isZero();
        assertThat(report.cases()).allMatch(each -> each.stated() != null);
    }
}
