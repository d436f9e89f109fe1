package stones.grader.program;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.grader.program.Judging.Advice;
import stones.grader.program.Judging.GroupResult;

/** Says what would help a program that has not passed every group. The results are in the order of the groups. */
record Diagnosis(List<Group> groups, List<GroupResult> results) {
    /** A program that was only too slow for the larger grids has no smaller one to fail on. */
    boolean mayHaveCounterexample() {
        return results.stream()
                        .anyMatch(
                                result -> !result.passed() && !result.verdict().isOutOfResources())
                || passedNone();
    }

    /** The search gives a grid little time, so a program that passed a group is not said to loop for ever. */
    boolean isExplainedBy(FailedGrid counterexample) {
        return !counterexample.verdict().isOutOfResources() || passedNone();
    }

    private boolean passedNone() {
        return results.stream().noneMatch(GroupResult::passed);
    }

    /** A bitmask that overflows gives a wrong count or a crash, so those get the advice too unless a counterexample explains them. */
    Optional<Advice> advice(boolean hasCounterexample) {
        Optional<Method> reached = places(true).map(this::needed).max(Comparator.naturalOrder());
        return places(false)
                .filter(place -> reached.isEmpty() || needed(place).compareTo(reached.get()) > 0)
                .min(Comparator.comparing(this::needed))
                .filter(place -> !hasCounterexample
                        && (reached.isPresent() || results.get(place).verdict().isOutOfResources()))
                .map(place -> new Advice(
                        needed(place),
                        reached.map(method -> "It gets as far as " + method.title + " does. ")
                                        .orElse("")
                                + "The group " + groups.get(place).name() + " needs " + needed(place).title
                                + (needed(place) == Method.FLOW ? "." : ", or a faster method.")));
    }

    private Stream<Integer> places(boolean passed) {
        return IntStream.range(0, groups.size())
                .filter(place -> results.get(place).passed() == passed)
                .boxed();
    }

    private Method needed(int place) {
        return Method.neededFor(groups.get(place).cases());
    }
}
