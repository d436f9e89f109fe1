package stones.grader.harness;

import static org.apache.commons.lang3.ObjectUtils.max;
import static org.apache.commons.lang3.ObjectUtils.min;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import stones.grader.function.CallResult;
import stones.grader.function.Stage;
import stones.grader.function.Trial;
import stones.grader.function.TrialTime;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Progress;

/** Calls a function on a trial's grids, until they are done or the time is up. A slow function is run on several cores. */
public final class TrialRunner {
    /** Each process has its own copy of the function's tables, so more could use up a laptop's memory. */
    private static final int MAX_PROCESSES = 8;

    /** A function that needs less than this is done before further processes would have started. */
    private static final Duration TIME_ON_ONE_CORE = Duration.ofSeconds(1);

    /** A grid of 3 x 3 takes 26 bytes. */
    private static final int GRIDS_SENT_AHEAD = 150;

    private final UserFunction function;
    private final Trial trial;
    private final TrialTime time;
    private final int cores;
    private final Map<Grid, String> printedOnFailures = new ConcurrentHashMap<>();

    public TrialRunner(UserFunction function, Trial trial, TrialTime time, int cores) {
        this.cores = Math.min(MAX_PROCESSES, cores);
        this.function = function;
        this.trial = trial;
        this.time = time;
    }

    /** Returns false if Ctrl-C ended the run. */
    public boolean run(Progress progress) throws IOException {
        try (FunctionCaller first = new FunctionCaller(function)) {
            for (Stage stage : trial.stages()) {
                run(stage, time.reservedAfter(stage), first, progress);
            }
            // Time that the larger sizes did not need goes back to the stages that reserved it for them.
            for (Stage stage : trial.stages()) {
                run(stage, Duration.ZERO, first, progress);
            }
            return true;
        } catch (InterruptedException ctrlC) {
            return false;
        }
    }

    /** What the function printed on the grid of the trial's failure. */
    public String printedOnFailure() {
        return trial.failure()
                .map(failure -> printedOnFailures.get(failure.grid()))
                .orElse("");
    }

    /** The larger sizes get one process, since they show how far a method reaches with all the memory. */
    private void run(Stage stage, Duration reserved, FunctionCaller first, Progress progress)
            throws IOException, InterruptedException {
        Duration onOneCore = min(TIME_ON_ONE_CORE, time.limit().dividedBy(10));
        boolean slow = false;
        List<Case> cases = trial.casesToTry(stage);
        while (!cases.isEmpty() && time.left().compareTo(reserved) > 0) {
            Duration available = time.left().minus(reserved);
            Round round = new Round(stage, cases, slow ? available : min(available, onOneCore), progress);
            time.spend(stage, round.run(first, slow ? Math.min(cores, cases.size()) : 1));
            slow = stage.isRequired() && !round.endedEarly;
            cases = trial.casesToTry(stage);
        }
    }

    /** Deals grids out to processes in turn. It ends at a failure, since that changes which grids are worth trying. */
    private final class Round {
        private final Stage stage;
        private final List<Case> cases;
        private final Duration length;
        private final Progress progress;
        private volatile boolean endedEarly;

        /** A process that has used the length starts on no further grid. */
        Round(Stage stage, List<Case> cases, Duration length, Progress progress) {
            this.stage = stage;
            this.cases = cases;
            this.length = length;
            this.progress = progress;
        }

        /** Returns the time of the process that used the most. */
        Duration run(FunctionCaller first, int processes) throws IOException, InterruptedException {
            List<Callable<Duration>> tasks = new ArrayList<>();
            for (int index = 0; index < processes; index++) {
                List<Case> own = IntStream.iterate(index, i -> i < cases.size(), i -> i + processes)
                        .mapToObj(cases::get)
                        .toList();
                boolean isFirst = index == 0;
                tasks.add(() -> {
                    try (FunctionCaller further = new FunctionCaller(function)) {
                        return callOn(own, isFirst ? first : further);
                    } catch (IOException | InterruptedException | RuntimeException e) {
                        endedEarly = true;
                        throw e;
                    }
                });
            }
            ExecutorService threads = Executors.newFixedThreadPool(processes);
            try {
                Duration most = Duration.ZERO;
                for (Future<Duration> used : threads.invokeAll(tasks)) {
                    most = max(most, used.get());
                }
                return most;
            } catch (ExecutionException e) {
                return ExceptionUtils.rethrow(e.getCause());
            } finally {
                threads.shutdown();
            }
        }

        private Duration callOn(List<Case> own, FunctionCaller caller) throws IOException, InterruptedException {
            Duration forAll = time.left();
            Duration forOne = TrialTime.limitForOneGrid(time.limit());
            int total = trial.gridCount();
            Duration used = Duration.ZERO;
            for (int i = 0; i < own.size() && !endedEarly && used.compareTo(length) < 0; i++) {
                // Most failures come early, and a process that has grids left over must be started again.
                if (stage.kind() == Stage.Kind.THREE_BY_THREE && i > 0 && i % GRIDS_SENT_AHEAD == 0) {
                    caller.sendAhead(own.subList(i, Math.min(own.size(), i + GRIDS_SENT_AHEAD)).stream()
                            .map(Case::grid)
                            .toList());
                }
                progress.advance(trial.tried(), total);
                Case each = own.get(i);
                Duration left = forAll.minus(used);
                boolean endsWithAll = !stage.isRequired() || left.compareTo(forOne) < 0;
                CallResult result = caller.call(each.grid(), endsWithAll ? left : forOne);
                used = used.plus(caller.timeOfLastCall());
                if (endsWithAll && result instanceof CallResult.TimedOut) {
                    break;
                }
                if (!trial.record(stage, each, result)) {
                    printedOnFailures.put(each.grid(), caller.printed());
                    endedEarly = true;
                }
            }
            return used;
        }
    }
}
