package stones.grader.program;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one run of a program has found. Only the failures of its groups have seen a hidden grid.
 *
 * @param compileError why it could not be compiled or loaded. It then has no groups.
 * @param counterexample the smallest public grid on which it was found to fail
 * @param summary of a test on public grids alone, in whole sentences
 */
public record Judging(
        @Nullable String compileError,
        List<GroupResult> groups,
        @Nullable FailedGrid counterexample,
        @Nullable Advice advice,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> summary) {
    public Judging {
        summary = requireNonNullElse(summary, List.of());
    }

    /** The failure is for staff alone. */
    public record GroupResult(
            String name,
            GroupVerdict verdict,
            long cpuMillis,
            @Nullable FailedGrid failure) {
        public boolean passed() {
            return verdict == GroupVerdict.ACCEPTED;
        }
    }

    /** The method that a program needs next. */
    public record Advice(Method method, String message) {}

    static Judging unusable(String why) {
        return new Judging(FailedGrid.shortened(why), List.of(), null, null, List.of());
    }

    /** By the group's name. */
    public Map<String, GroupVerdict> verdicts() {
        Map<String, GroupVerdict> verdicts = new LinkedHashMap<>();
        groups.forEach(group -> verdicts.put(group.name, group.verdict));
        return verdicts;
    }

    /** The compiler's message, the counterexample or the advice, as text. It is empty for a program that needs none. */
    public String help() {
        if (compileError != null) {
            return compileError;
        }
        if (counterexample != null) {
            return "It fails on " + counterexample.grid() + ", where the right answer is " + counterexample.optimum()
                    + ". " + counterexample.message();
        }
        return advice == null ? "" : advice.message;
    }

    public Judging withoutHiddenGrids() {
        List<GroupResult> bare = groups.stream()
                .map(group -> new GroupResult(group.name, group.verdict, group.cpuMillis, null))
                .toList();
        return new Judging(compileError, bare, counterexample, advice, summary);
    }
}
