package stones.grader.function;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.answer.Expect;
import stones.reference.Grids;
import stones.reference.Size;
import stones.testcases.Case;

class TrialTest {
    private static final List<Stage> ANY_SIZE = TestPlan.anySize();
    private static final Stage ALL = ANY_SIZE.get(0);
    private static final CallResult WRONG = new CallResult.Returned("99");

    private static void answerRightly(Trial trial, Stage stage, int grids) {
        for (Case each : stage.cases().subList(0, grids)) {
            trial.record(stage, each, new CallResult.Returned(String.valueOf(each.optimum())));
        }
    }

    @Test
    void everyGridComesOnceAndEveryOptimumComesEarly() {
        assertThat(ALL.cases().stream().map(Case::grid).distinct())
                .hasSameSizeAs(Grids.all(new Size(3, 3)))
                .hasSameSizeAs(ALL.cases());
        assertThat(ALL.cases().stream().limit(45).map(Case::optimum).distinct())
                .hasSameElementsAs(
                        ALL.cases().stream().map(Case::optimum).distinct().toList());
    }

    @Test
    void theOrderOfResultsDoesNotChangeTheFailure() {
        List<Case> fives = ALL.cases().stream()
                .filter(each -> each.optimum() == 5)
                .limit(2)
                .toList();
        Case six = ALL.cases().stream()
                .filter(each -> each.optimum() == 6)
                .findFirst()
                .orElseThrow();
        for (List<Case> order :
                List.of(List.of(fives.get(0), fives.get(1), six), List.of(six, fives.get(1), fives.get(0)))) {
            Trial trial = new Trial(List.of(ALL), Expect.EITHER);
            order.forEach(each -> trial.record(ALL, each, WRONG));
            assertThat(trial.failure().orElseThrow().grid())
                    .isEqualTo(fives.get(0).grid());
            assertThat(trial.casesToTry(ALL))
                    .allMatch(each -> each.optimum() < 5)
                    .isSortedAccordingTo(Stage.SMALLEST_FIRST);
            assertThat(trial.isComplete()).isFalse();
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a tenth of the grids           | false | 2431  | 450
        all but one                    | false | 24309 | 46
        rounded up to two digits       | false | 25    | 44000
        3 x 3 gets only half the limit | true  | 2431  | 900
        """)
    void theLimitThatFinishesFollowsFromTheSpeedInThirtySeconds(
            String scenario, boolean anySize, int right, long seconds) {
        Trial trial = new Trial(anySize ? ANY_SIZE : List.of(ALL), Expect.EITHER);
        TrialTime time = new TrialTime(trial, Duration.ofSeconds(30));
        answerRightly(trial, ALL, right);
        assertThat(time.secondsToFinish()).isEmpty();
        time.spend(ALL, time.limit());
        assertThat(time.secondsToFinish()).hasValue(seconds);
        assertThat(trial.passed()).isFalse();
    }

    @Test
    void withAnySizeAPassNeedsTheSmallShapesButNoLargerSize() {
        Trial trial = new Trial(ANY_SIZE, Expect.EITHER);
        answerRightly(trial, ALL, ALL.cases().size());
        assertThat(trial.passed()).isFalse();
        answerRightly(trial, ANY_SIZE.get(1), ANY_SIZE.get(1).cases().size());
        assertThat(trial.passed()).isTrue();
        assertThat(trial.isComplete()).isFalse();
    }
}
