package stones.grader.function;

import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stones.grader.batch.Result;
import stones.testcases.Case;

/** The state of one test of a function. Whoever runs the function asks it for each stage's grids, and records the results. */
public final class Trial {
    public static final int DEFAULT_SECONDS = 30;

    private static final Pattern OUT_OF_MEMORY = Pattern.compile(
            "MemoryError|bad_alloc|out of memory|allocation failed|Invalid array length|maximum size exceeded|SIGKILL");

    private final List<Stage> stages;
    private final IdentityHashMap<Stage, Integer> right = new IdentityHashMap<>();
    private int tried;
    private @Nullable Failure failure;
    private @Nullable Case failed;
    private boolean outOfTime;
    private boolean outOfMemory;

    public Trial(List<Stage> stages) {
        this.stages = stages;
    }

    /** A function that spends so long on one small grid is taken to loop for ever. */
    public static Duration limitForOneGrid(Duration limitForAll) {
        return limitForAll.dividedBy(3);
    }

    public List<Stage> stages() {
        return stages;
    }

    /** After a failure, only smaller grids are worth trying. */
    public List<Case> casesToTry(Stage stage) {
        Case smallest = failed;
        return stage.cases().stream()
                .takeWhile(
                        each -> !outOfMemory && (smallest == null || Stage.SMALLEST_FIRST.compare(each, smallest) < 0))
                .toList();
    }

    /** Returns whether the answer is right. If it is not, the stage is over. */
    public boolean record(Stage stage, Case against, CallResult result) {
        if (stage.kind() == Stage.Kind.LARGER) {
            outOfTime |= result instanceof CallResult.TimedOut;
            outOfMemory |= result instanceof CallResult.Crashed crash
                    && OUT_OF_MEMORY.matcher(crash.details()).find();
            if (outOfMemory || result instanceof CallResult.TimedOut) {
                return false;
            }
        }
        tried++;
        Optional<Failure> found = Failure.of(against, result);
        found.ifPresentOrElse(wrong -> fail(against, wrong), () -> right.merge(stage, 1, Integer::sum));
        return found.isEmpty();
    }

    /** Records that the time for this stage ended before the function had answered this grid. */
    public void timeIsUp(Stage stage, Case next) {
        outOfTime = true;
        if (stage.kind() == Stage.Kind.CLASSIC && failure == null) {
            fail(
                    next,
                    Failure.withoutAnswer(
                            next,
                            Result.Failure.TIME_LIMIT,
                            "The time ran out on this grid. To pass, a function must finish at least the "
                                    + stage.cases().size() + " grids of " + stage.title() + "."));
        }
    }

    /** Records that the user has stopped the test. */
    public void stop() {
        outOfTime = true;
    }

    private void fail(Case against, Failure found) {
        failed = against;
        failure = found;
    }

    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    public int tried() {
        return tried;
    }

    /** How many grids of a stage the function got right. */
    public int rightIn(Stage stage) {
        return right.getOrDefault(stage, 0);
    }

    public boolean isRightOnAll(Stage stage) {
        return rightIn(stage) == stage.cases().size();
    }

    public boolean passed() {
        return failure == null && isRightOnAll(stages.get(0));
    }

    /** Whether every grid that was worth trying has been tried. */
    public boolean isComplete() {
        return failure == null ? stages.stream().allMatch(this::isRightOnAll) : !outOfTime;
    }

    boolean ranOutOfMemory() {
        return outOfMemory;
    }
}
