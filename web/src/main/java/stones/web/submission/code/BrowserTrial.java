package stones.web.submission.code;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.grader.function.CallResult;
import stones.grader.function.Stage;
import stones.grader.function.TestPlan;
import stones.grader.function.Trial;
import stones.grader.function.TrialTime;
import stones.reference.Grid;
import stones.testcases.Case;

/**
 * Tests a function that runs in a browser. The server keeps nothing between requests, so each brings all the results so far.
 * They are graded from the first grid on, and further grids are handed out only while they are right. So nobody can ask for
 * the optimum of a grid of their choice.
 */
public final class BrowserTrial {
    private static final int FIRST_BATCH = 5;

    /** A batch is at most so many times all before it, so that a test takes few requests. */
    private static final int GROWTH = 9;

    /** A wrong answer is noticed only at the end of its batch, so a batch should take at most one part in so many of the limit. */
    private static final int BATCHES_PER_LIMIT = 10;

    private @Nullable List<Stage> plan;

    sealed interface Step {}

    /** The grids to run next, whose results are added to those of their round. Each failure starts a new round. */
    record Batch(int round, List<Grid> grids, long millisForOneGrid) implements Step {}

    record Finished(Trial trial, TrialTime time) implements Step {}

    /** All that the browser has done. The results are given round by round. */
    record Run(List<List<CallResult>> rounds, Duration limit, Duration used, boolean stopped, Expect expect) {}

    Step advance(Run run) {
        Trial trial = new Trial(plan(), run.expect);
        Stage stage = trial.stages().get(0);
        TrialTime time = new TrialTime(trial, run.limit);
        time.spend(stage, run.used);
        // The second round goes from the smallest grid up, so a third has no grids.
        for (int round = 0; ; round++) {
            List<Case> cases = trial.casesToTry(stage);
            List<CallResult> given = round < run.rounds.size() ? run.rounds.get(round) : List.of();
            int done = 0;
            boolean right = true;
            for (; right && done < Math.min(cases.size(), given.size()); done++) {
                right = trial.record(stage, cases.get(done), given.get(done));
            }
            if (!right) {
                continue;
            }
            if (done == cases.size() || run.stopped || time.isUp()) {
                return new Finished(trial, time);
            }
            return new Batch(
                    round,
                    cases.stream()
                            .skip(done)
                            .limit(batchSize(run, done, trial.tried()))
                            .map(Case::grid)
                            .toList(),
                    TrialTime.limitForOneGrid(run.limit).toMillis());
        }
    }

    private static long batchSize(Run run, int doneInRound, int tried) {
        long inTime = tried * run.limit.dividedBy(BATCHES_PER_LIMIT).toMillis() / Math.max(1, run.used.toMillis());
        return Math.max(FIRST_BATCH, Math.min((long) GROWTH * doneInRound, inTime));
    }

    int gridCount() {
        return plan().get(0).cases().size();
    }

    /** Solving all the grids takes a moment, which a server's start need not wait for. */
    private synchronized List<Stage> plan() {
        if (plan == null) {
            plan = TestPlan.threeByThree();
        }
        return plan;
    }
}
