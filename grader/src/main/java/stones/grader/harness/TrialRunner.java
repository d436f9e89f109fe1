package stones.grader.harness;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import stones.grader.function.CallResult;
import stones.grader.function.Stage;
import stones.grader.function.Trial;
import stones.testcases.Case;
import stones.testcases.Progress;

/** Calls a function on a trial's grids, until they are done or the time is up. */
public final class TrialRunner {
    /** A grid of 3 x 3 takes 26 bytes. */
    private static final int GRIDS_SENT_AHEAD = 150;

    private final UserFunction function;
    private final Trial trial;
    private final Duration limit;
    private Instant start = Instant.EPOCH;
    private String printedOnFailure = "";

    public TrialRunner(UserFunction function, Trial trial, Duration limit) {
        this.function = function;
        this.trial = trial;
        this.limit = limit;
    }

    /** The clock starts once the function is loaded. Returns false if Ctrl-C ended the run. */
    public boolean run(Progress progress) throws IOException {
        try {
            function.start();
            start = Instant.now();
            for (Stage stage : trial.stages()) {
                if (!run(stage, progress) && stage.kind() == Stage.Kind.LARGER) {
                    break;
                }
            }
            return true;
        } catch (InterruptedException ctrlC) {
            trial.stop();
            return false;
        }
    }

    /** What the function printed on the grid of the trial's failure. */
    public String printedOnFailure() {
        return printedOnFailure;
    }

    /** Returns whether the function was right on all the stage's grids. */
    private boolean run(Stage stage, Progress progress) throws IOException, InterruptedException {
        int total =
                trial.stages().stream().mapToInt(each -> each.cases().size()).sum();
        Instant stageEnd = start.plus(shareOfTime(stage.kind()));
        List<Case> cases = trial.casesToTry(stage);
        for (int i = 0; i < cases.size(); i++) {
            Case each = cases.get(i);
            if (stage.kind() == Stage.Kind.ALL_THREE_BY_THREE && i % GRIDS_SENT_AHEAD == 0) {
                function.sendAhead(cases.subList(i, Math.min(cases.size(), i + GRIDS_SENT_AHEAD)).stream()
                        .map(Case::grid)
                        .toList());
            }
            progress.advance(trial.tried(), total);
            Duration left = Duration.between(Instant.now(), start.plus(limit));
            Duration forOneGrid = stage.kind() == Stage.Kind.LARGER ? limit : Trial.limitForOneGrid(limit);
            boolean endsWithAll = left.compareTo(forOneGrid) < 0;
            CallResult result = Instant.now().isBefore(stageEnd)
                    ? function.call(each.grid(), endsWithAll ? left : forOneGrid)
                    : null;
            if (result == null || (endsWithAll && result instanceof CallResult.TimedOut)) {
                trial.timeIsUp(stage, each);
                return false;
            }
            if (!trial.record(stage, each, result)) {
                printedOnFailure = function.printed();
                return false;
            }
        }
        return true;
    }

    /** How much of the time may have gone when a stage ends. A slow method must still get to the larger sizes, if there are any. */
    private Duration shareOfTime(Stage.Kind kind) {
        boolean hasLargerSizes = trial.stages().stream().anyMatch(stage -> stage.kind() == Stage.Kind.LARGER);
        return switch (kind) {
            case CLASSIC, LARGER -> limit;
            case ALL_THREE_BY_THREE -> hasLargerSizes ? limit.dividedBy(2) : limit;
            case SMALL_SHAPES -> limit.multipliedBy(3).dividedBy(5);
        };
    }
}
