package stones.web.submission.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import stones.grader.answer.Expect;
import stones.grader.function.CallResult;
import stones.grader.function.TestPlan;
import stones.grader.function.Trial;
import stones.reference.Grid;
import stones.reference.textbook.BreadthFirstSolver;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;

class BrowserTrialTest {
    private static final BrowserTrial TRIALS = new BrowserTrial();

    private static final Duration LIMIT = Duration.ofSeconds(30);

    private final List<Grid> given = new ArrayList<>();

    /** Runs a function as the page does, and notes the grids that it was given. */
    private BrowserTrial.Finished run(WrongApproach.Program function, Duration forEachGrid) {
        List<List<CallResult>> rounds = List.of(new ArrayList<>(), new ArrayList<>());
        while (true) {
            BrowserTrial.Step step = TRIALS.advance(
                    new BrowserTrial.Run(rounds, LIMIT, forEachGrid.multipliedBy(given.size()), false, Expect.EITHER));
            if (!(step instanceof BrowserTrial.Batch batch)) {
                return (BrowserTrial.Finished) step;
            }
            given.addAll(batch.grids());
            batch.grids()
                    .forEach(grid -> rounds.get(batch.round())
                            .add(new CallResult.Returned(String.valueOf(function.count(grid)))));
        }
    }

    @Test
    void aRightFunctionGetsTheTerminalsGridsInTheirOrder() {
        assertThat(run(new BreadthFirstSolver()::optimum, Duration.ZERO).trial().passed())
                .isTrue();
        assertThat(given)
                .isEqualTo(TestPlan.threeByThree().stream()
                        .flatMap(stage -> stage.cases().stream())
                        .map(Case::grid)
                        .toList());
    }

    @Test
    void aWrongFunctionIsGivenFewGrids() {
        assertThat(run(grid -> 0, Duration.ZERO).trial().isComplete()).isTrue();
        assertThat(given).hasSizeLessThan(25);
    }

    @Test
    void aSlowFunctionKeepsTheTimeToFindItsSmallestFailure() {
        Grid wrong = TestPlan.threeByThree().get(0).cases().stream()
                .skip(60)
                .filter(each -> each.optimum() == 1)
                .findFirst()
                .orElseThrow()
                .grid();
        BreadthFirstSolver search = new BreadthFirstSolver();
        Trial trial = run(grid -> grid.equals(wrong) ? 99 : search.optimum(grid), Duration.ofMillis(200))
                .trial();
        assertThat(trial.failure().orElseThrow().grid()).isEqualTo(wrong);
        assertThat(Duration.ofMillis(200).multipliedBy(given.size())).isLessThan(LIMIT);
    }

    @Test
    void resultsForALaterGridAreIgnoredUntilAllEarlierOnesAreRight() {
        List<CallResult> wrong = Collections.nCopies(20_000, new CallResult.Returned("99"));
        BrowserTrial.Finished skipping = (BrowserTrial.Finished) TRIALS.advance(
                new BrowserTrial.Run(List.of(List.of(), wrong), LIMIT, Duration.ZERO, true, Expect.EITHER));
        assertThat(skipping.trial().failure()).isEmpty();
        assertThat(skipping.trial().passed()).isFalse();
        BrowserTrial.Finished guessing = (BrowserTrial.Finished)
                TRIALS.advance(new BrowserTrial.Run(List.of(wrong, wrong), LIMIT, Duration.ZERO, false, Expect.EITHER));
        assertThat(guessing.trial().failure().orElseThrow().optimum()).isZero();
    }
}
