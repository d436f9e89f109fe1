package stones.web.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeTest {
    private static final AssignmentRules DUE_ON_DAY_5 = Examples.rules(5, 30, null);

    private static Grade grade(
            String attempts, boolean voided, boolean countsIfItHelps, StudentTerms terms, ManualGrade manual) {
        List<AssignmentCase> cases = List.of(Examples.CASE_A, new AssignmentCase(2, "b", "b", voided, countsIfItHelps));
        return Grade.of(
                DUE_ON_DAY_5, cases, new StudentWork(terms, Examples.attempts(attempts), Optional.ofNullable(manual)));
    }

    private static String points(Grade grade) {
        return grade.points().map(BigDecimal::toPlainString).orElse(null);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            nothing sent is a blank             |                               |
            a wrong answer is a zero            | a:WRONG_COUNT@3               | 0
            cases share the points              | a:ACCEPTED@3                  | 50
            both cases                          | a:ACCEPTED@3 b:ACCEPTED@5     | 100
            a longer solution earns a part      | a:NOT_OPTIMAL@3               | 25
            a later mistake costs nothing       | a:ACCEPTED@3 a:ILLEGAL_MOVE@4 | 50
            each late day takes its penalty     | a:ACCEPTED@7                  | 40
            the penalty stops at nothing        | a:ACCEPTED@20                 | 0
            the best counts after its penalty   | a:NOT_OPTIMAL@3 a:ACCEPTED@12 | 25
            a corrected grid can keep credit    | a:ACCEPTED@3:kept             | 50
            a corrected grid can lose it        | a:ACCEPTED@3:withdrawn        | 0
            """)
    void theBestAttemptOnEachCaseCounts(String story, String attempts, String points) {
        assertThat(points(grade(attempts, false, false, StudentTerms.NONE, null)))
                .isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({
        "a:ACCEPTED@3, true, 100",
        "b:ACCEPTED@3, true, 50",
        "b:ACCEPTED@3, false, 0",
        "a:ACCEPTED@3 b:NOT_OPTIMAL@3, true, 100"
    })
    void aVoidedCaseCountsOnlyWhereItHelps(String attempts, boolean countsIfItHelps, String points) {
        assertThat(points(grade(attempts, true, countsIfItHelps, StudentTerms.NONE, null)))
                .isEqualTo(points);
    }

    @Test
    void anExtensionLiftsThePenaltyFromWorkThatIsAlreadyIn() {
        assertThat(points(grade("a:ACCEPTED@7", false, false, Examples.extended(7, null, 0), null)))
                .isEqualTo("50");
    }

    @Test
    void aGradeSetByHandReplacesTheComputedOne() {
        assertThat(points(grade("a:ACCEPTED@3", false, false, StudentTerms.NONE, new ManualGrade(12.5, ""))))
                .isEqualTo("12.5");
    }
}
