package stones.grader.program;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import stones.grader.answer.Expect;
import stones.grader.function.Stage;
import stones.grader.function.TestPlan;
import stones.grader.function.Trial;
import stones.grader.function.TrialSummary;
import stones.grader.function.TrialTime;
import stones.grader.harness.Machine;
import stones.grader.harness.TrialRunner;
import stones.grader.harness.UserFunction;
import stones.grader.language.Language;
import stones.grader.language.UnusableFunctionException;
import stones.grader.program.Judging.GroupResult;
import stones.grader.sandbox.Guards;
import stones.grader.sandbox.Sandbox;
import stones.grader.sandbox.SandboxException;
import stones.testcases.Progress;

/**
 * Judges programs in sandboxes, any number at once. A program's mistake is part of its {@link Judging}. Any exception is a
 * fault of ours.
 */
public final class ProgramJudge implements AutoCloseable {
    /** Every failing program pays this, and most counterexamples are among the first grids. */
    private static final Duration TIME_FOR_COUNTEREXAMPLE = Duration.ofSeconds(3);

    private static final Duration TIME_FOR_TEST = Duration.ofSeconds(20);

    /** More than any group, or loading, is given. */
    private static final Duration LONGEST_RUN = Duration.ofMinutes(3);

    /** Solving all the public grids takes a moment, which a right program need not wait for. */
    private static final class PublicGrids {
        static final List<Stage> PLAN = TestPlan.anySize();
    }

    private final Sandbox sandbox;
    private final Map<Language, Installation> installations = new EnumMap<>(Language.class);

    /** Tries the sandbox's guards, and reports each. Throws a {@link SandboxException} unless they all hold. */
    public ProgramJudge(Consumer<String> report) throws IOException, InterruptedException {
        sandbox = new Sandbox();
        try {
            Guards.require(sandbox, report);
        } catch (InterruptedException | RuntimeException e) {
            sandbox.close();
            throw e;
        }
        Stream.of(Language.values())
                .forEach(language -> installations.put(language, new Installation(sandbox, language)));
    }

    /** Why this machine cannot judge a language. The first call for each takes some seconds, to try it. */
    public Optional<String> problemWith(Language language) throws InterruptedException {
        try {
            requireNonNull(installations.get(language)).machine();
            return Optional.empty();
        } catch (SandboxException e) {
            return Optional.of(e.getMessage());
        }
    }

    public Judging judge(Task task) throws IOException, InterruptedException {
        Machine machine =
                requireNonNull(installations.get(task.language())).machine().with(task.memory(), LONGEST_RUN);
        try (UserFunction function = new UserFunction(task.source(), machine)) {
            return task.groups().isEmpty() ? test(function, task.expect(), TIME_FOR_TEST) : judge(function, task);
        } catch (UnusableFunctionException e) {
            return Judging.unusable(String.valueOf(e.getMessage()));
        }
    }

    private static Judging judge(UserFunction function, Task task) throws IOException, InterruptedException {
        List<GroupResult> results = new ArrayList<>();
        for (Group group : task.groups()) {
            try {
                results.add(new GroupRun(function, group, task.expect()).run());
            } catch (UnusableFunctionException e) {
                // It has loaded before, so it has been judged on hidden grids, and that must not be free.
                if (results.isEmpty()) {
                    throw e;
                }
                results.add(new GroupResult(group.name(), GroupVerdict.CRASHED, 0, null));
            }
        }
        Diagnosis diagnosis = new Diagnosis(task.groups(), results);
        Optional<FailedGrid> counterexample = diagnosis.mayHaveCounterexample()
                ? findCounterexample(function, task.expect()).filter(diagnosis::isExplainedBy)
                : Optional.empty();
        return new Judging(
                null,
                results,
                counterexample.orElse(null),
                diagnosis.advice(counterexample.isPresent()).orElse(null),
                List.of());
    }

    /** Its processes have seen no hidden grid, so all that they print may be shown. */
    private static Optional<FailedGrid> findCounterexample(UserFunction function, Expect expect)
            throws IOException, InterruptedException {
        try {
            return Optional.ofNullable(
                    test(function, expect, TIME_FOR_COUNTEREXAMPLE).counterexample());
        } catch (UnusableFunctionException e) {
            return Optional.empty();
        }
    }

    private static Judging test(UserFunction function, Expect expect, Duration limit)
            throws IOException, InterruptedException {
        Trial trial = new Trial(PublicGrids.PLAN, expect);
        TrialTime time = new TrialTime(trial, limit);
        TrialRunner runner = new TrialRunner(function, trial, time, 1);
        if (!runner.run(Progress.NONE)) {
            throw new InterruptedException();
        }
        FailedGrid failed = trial.failure()
                .map(failure -> FailedGrid.of(failure, runner.printedOnFailure()))
                .orElse(null);
        List<String> summary = Stream.concat(
                        new TrialSummary(trial, time).linesWithoutAdvice().stream(), function.note().stream())
                .toList();
        return new Judging(null, List.of(), failed, null, summary);
    }

    @Override
    public void close() {
        sandbox.close();
    }
}
