package stones.grader.program;

import java.io.IOException;
import java.util.Optional;
import stones.grader.answer.Expect;
import stones.grader.function.CallResult;
import stones.grader.function.Failure;
import stones.grader.harness.FunctionProcess;
import stones.grader.harness.UserFunction;
import stones.grader.language.UnusableFunctionException;
import stones.grader.program.Judging.GroupResult;
import stones.testcases.Case;

/** Runs a function on one group, in one process. */
record GroupRun(UserFunction function, Group group, Expect expect) {
    /** Throws {@link UnusableFunctionException} if the function does not load. It has then seen no grid. */
    GroupResult run() throws IOException, InterruptedException {
        GroupResult first;
        try (FunctionProcess process = function.start(group.limit())) {
            first = result(process);
            if (first.passed() || !process.deservesAnotherTry()) {
                return first;
            }
        }
        try (FunctionProcess process = function.start(group.limit())) {
            return result(process);
        } catch (UnusableFunctionException e) {
            return first;
        }
    }

    private GroupResult result(FunctionProcess process) throws InterruptedException {
        Optional<FailedGrid> failure = firstFailure(process);
        return new GroupResult(
                group.name(),
                failure.map(FailedGrid::verdict).orElse(GroupVerdict.ACCEPTED),
                Math.min(process.timeUsed().toMillis(), group.limit().toMillis()),
                failure.orElse(null));
    }

    /** Solutions that are too long may earn partial credit, so after one of those the rest are still tried. */
    private Optional<FailedGrid> firstFailure(FunctionProcess process) throws InterruptedException {
        Optional<FailedGrid> tooLong = Optional.empty();
        for (Case each : group.cases()) {
            CallResult result = process.call(each.grid(), group.limit().minus(process.timeUsed()));
            Optional<FailedGrid> failure =
                    failure(process, each, process.exceededLimit(group.limit()).orElse(result));
            if (failure.isPresent() && failure.get().verdict() != GroupVerdict.NOT_OPTIMAL) {
                return failure;
            }
            tooLong = tooLong.or(() -> failure);
        }
        return tooLong;
    }

    private Optional<FailedGrid> failure(FunctionProcess process, Case against, CallResult result) {
        return Failure.of(against, result, expect).map(failure -> FailedGrid.of(failure, process.printed()));
    }
}
