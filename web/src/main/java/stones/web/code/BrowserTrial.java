package stones.web.code;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.function.CallResult;
import stones.grader.function.Stage;
import stones.grader.function.TestPlan;
import stones.grader.function.Trial;
import stones.reference.Grid;
import stones.testcases.Case;

/**
 * Tests a function that runs in a browser. The server keeps nothing between requests, so each brings all the results so far.
 * They are graded from the first grid on, and further grids are handed out only while they are right. So nobody can ask for
 * the optimum of a grid of their choice.
 */
public final class BrowserTrial {
    private static final int FIRST_BATCH = 256;

    /** Each batch is so many times all before it, so that a test takes few requests. */
    private static final int GROWTH = 9;

    private @Nullable List<Stage> plan;

    sealed interface Step {}

    /** The grids to run next, whose results are added to those of their stage. */
    record Batch(int stage, List<Grid> grids) implements Step {}

    record Finished(Trial trial) implements Step {}

    /** Why the browser will run no more grids. */
    enum Ending {
        TIME_IS_UP,
        STOPPED
    }

    /** The results are given stage by stage. */
    Step advance(List<List<CallResult>> results, Optional<Ending> ending) {
        Trial trial = new Trial(plan());
        for (int index = 0; index < trial.stages().size(); index++) {
            Stage stage = trial.stages().get(index);
            List<Case> cases = trial.casesToTry(stage);
            List<CallResult> given = index < results.size() ? results.get(index) : List.of();
            int done = 0;
            boolean right = true;
            for (; right && done < Math.min(cases.size(), given.size()); done++) {
                right = trial.record(stage, cases.get(done), given.get(done));
            }
            if (right && done < cases.size()) {
                if (ending.isEmpty()) {
                    return new Batch(
                            index,
                            cases.stream()
                                    .skip(done)
                                    .limit(Math.max(FIRST_BATCH, GROWTH * done))
                                    .map(Case::grid)
                                    .toList());
                }
                if (ending.get() == Ending.TIME_IS_UP) {
                    trial.timeIsUp(stage, cases.get(done));
                } else {
                    trial.stop();
                }
                break;
            }
        }
        return new Finished(trial);
    }

    int gridCount() {
        return plan().stream().mapToInt(stage -> stage.cases().size()).sum();
    }

    /** Solving all the grids takes a moment, which a server's start need not wait for. */
    private synchronized List<Stage> plan() {
        if (plan == null) {
            plan = TestPlan.threeByThree();
        }
        return plan;
    }
}
