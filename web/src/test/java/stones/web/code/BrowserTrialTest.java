package stones.web.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import stones.grader.function.CallResult;
import stones.grader.function.TestPlan;
import stones.reference.Grid;
import stones.reference.textbook.BreadthFirstSolver;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;

class BrowserTrialTest {
    private static final BrowserTrial TRIALS = new BrowserTrial();

    /** Runs a function as the page does, and returns the grids that it was given. */
    private static List<Grid> gridsGivenTo(WrongApproach.Program function) {
        List<Grid> given = new ArrayList<>();
        List<List<CallResult>> results = List.of(new ArrayList<>(), new ArrayList<>());
        while (TRIALS.advance(results, Optional.empty()) instanceof BrowserTrial.Batch batch) {
            given.addAll(batch.grids());
            batch.grids()
                    .forEach(grid -> results.get(batch.stage())
                            .add(new CallResult.Returned(String.valueOf(function.count(grid)))));
        }
        return given;
    }

    @Test
    void aRightFunctionGetsTheTerminalsGridsInTheirOrder() {
        assertThat(gridsGivenTo(new BreadthFirstSolver()::optimum))
                .isEqualTo(TestPlan.threeByThree().stream()
                        .flatMap(stage -> stage.cases().stream())
                        .map(Case::grid)
                        .toList());
    }

    @Test
    void aWrongFunctionIsGivenFewGrids() {
        assertThat(gridsGivenTo(grid -> 0)).hasSize(25);
    }

    @Test
    void resultsForALaterGridAreIgnoredUntilAllEarlierOnesAreRight() {
        List<CallResult> wrong = Collections.nCopies(20_000, new CallResult.Returned("99"));
        BrowserTrial.Finished skipping = (BrowserTrial.Finished)
                TRIALS.advance(List.of(List.of(), wrong), Optional.of(BrowserTrial.Ending.STOPPED));
        assertThat(skipping.trial().failure()).isEmpty();
        assertThat(skipping.trial().passed()).isFalse();
        BrowserTrial.Finished guessing =
                (BrowserTrial.Finished) TRIALS.advance(List.of(wrong, wrong), Optional.empty());
        assertThat(guessing.trial().failure().orElseThrow().optimum()).isZero();
    }
}
