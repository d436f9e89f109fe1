package stones.grader.function;

import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.testcases.Case;

/**
 * The state of one test of a function. Whoever runs the function asks it for a stage's grids, records the results, and asks
 * again after each failure. Several threads may record at once, and the order of their results does not change the outcome.
 */
public final class Trial {

    private final List<Stage> stages;
    private final Expect expect;
    private final IdentityHashMap<Stage, Integer> right = new IdentityHashMap<>();
    private final Set<Case> tried = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Failure failure;
    private @Nullable Position failed;
    private boolean outOfMemory;

    /** A grid and its index in its stage, which decides between two failures of the same size and optimum. */
    private record Position(Case against, int index) {
        static final Comparator<Position> SMALLEST_FIRST =
                Comparator.comparing(Position::against, Stage.SMALLEST_FIRST).thenComparingInt(Position::index);
    }

    public Trial(List<Stage> stages, Expect expect) {
        this.expect = expect;
        this.stages = stages;
    }

    public List<Stage> stages() {
        return stages;
    }

    /** The stage's grids that have not been tried. After a failure they are only the smaller ones, from the smallest up. */
    public synchronized List<Case> casesToTry(Stage stage) {
        if (outOfMemory && !stage.isRequired()) {
            return List.of();
        }
        List<Case> left = IntStream.range(0, stage.cases().size())
                .mapToObj(index -> new Position(stage.cases().get(index), index))
                .filter(this::wouldBeSmallestFailure)
                .map(Position::against)
                .filter(each -> !tried.contains(each))
                .toList();
        return failure == null
                ? left
                : left.stream().sorted(Stage.SMALLEST_FIRST).toList();
    }

    /** Returns whether the answer is right. If it is not, {@link #casesToTry} has changed. */
    public boolean record(Stage stage, Case against, CallResult result) {
        boolean tooLarge = !stage.isRequired() && result instanceof CallResult.Crashed crash && crash.isOutOfMemory();
        // Grading takes the most time, so it stays outside the lock.
        Optional<Failure> found = Failure.of(against, result, expect);
        synchronized (this) {
            if (tooLarge) {
                outOfMemory = true;
            } else {
                tried.add(against);
                found.ifPresentOrElse(wrong -> fail(stage, against, wrong), () -> right.merge(stage, 1, Integer::sum));
            }
        }
        return found.isEmpty();
    }

    private void fail(Stage stage, Case against, Failure found) {
        Position position = new Position(against, stage.cases().indexOf(against));
        if (wouldBeSmallestFailure(position)) {
            failed = position;
            failure = found;
        }
    }

    private boolean wouldBeSmallestFailure(Position position) {
        return failed == null || Position.SMALLEST_FIRST.compare(position, failed) < 0;
    }

    public synchronized Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    public synchronized int tried() {
        return tried.size();
    }

    public int gridCount() {
        return stages.stream().mapToInt(stage -> stage.cases().size()).sum();
    }

    /** How many grids of a stage the function got right. */
    synchronized int rightIn(Stage stage) {
        return right.getOrDefault(stage, 0);
    }

    boolean isRightOnAll(Stage stage) {
        return rightIn(stage) == stage.cases().size();
    }

    public boolean passed() {
        return failure().isEmpty() && stages.stream().filter(Stage::isRequired).allMatch(this::isRightOnAll);
    }

    /** Whether every grid that was worth trying has been tried. */
    public boolean isComplete() {
        return failure().isEmpty()
                ? stages.stream().allMatch(this::isRightOnAll)
                : stages.stream().allMatch(stage -> casesToTry(stage).isEmpty());
    }

    synchronized boolean ranOutOfMemory() {
        return outOfMemory;
    }
}
