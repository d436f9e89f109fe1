package stones.testcases.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;
import stones.testcases.generate.Family;

/**
 * How well a suite tells right programs from wrong ones.
 *
 * @param uncaught the approaches of which some program is right on every grid that it was tried on
 * @param untried how many grids were too large to try on a program that was still uncaught
 * @param suggestions grids that would catch those programs
 */
public record Strength(List<WrongApproach> uncaught, int untried, List<Grid> suggestions) {
    /** The {@link WrongApproach#estimatedSteps} that each approach may use, which is about a fifth of a second. */
    private static final long BUDGET = 60_000_000;

    public static Strength of(List<Case> cases) {
        List<Case> smallFirst = smallFirst(cases);
        List<WrongApproach> uncaught = new ArrayList<>();
        List<WrongApproach.Program> uncaughtPrograms = new ArrayList<>();
        Set<String> untried = new HashSet<>();
        for (WrongApproach approach : WrongApproach.values()) {
            Tried tried = tryOn(approach, smallFirst);
            if (!tried.passing.isEmpty()) {
                tried.skipped.forEach(each -> untried.add(each.name()));
            }
            if (tried.isUncaught()) {
                uncaught.add(approach);
                uncaughtPrograms.addAll(tried.passing);
            }
        }
        return new Strength(
                uncaught,
                untried.size(),
                uncaughtPrograms.isEmpty()
                        ? List.of()
                        : gridsThatCatch(
                                uncaughtPrograms, smallFirst.get(0).grid().size()));
    }

    /** The same as {@code of(cases).uncaught()}, without the search for grids to suggest. */
    public static List<WrongApproach> uncaught(List<Case> cases) {
        List<Case> smallFirst = smallFirst(cases);
        return Stream.of(WrongApproach.values())
                .filter(approach -> tryOn(approach, smallFirst).isUncaught())
                .toList();
    }

    private static List<Case> smallFirst(List<Case> cases) {
        Set<Grid> distinct = new HashSet<>();
        return cases.stream()
                .filter(each -> distinct.add(each.grid()))
                .sorted(Comparator.comparingInt(each -> each.grid().cells()))
                .toList();
    }

    /** An approach's programs that are right on all cases but those that were too large to try. */
    private record Tried(List<WrongApproach.Program> passing, List<Case> skipped, int cases) {
        boolean isUncaught() {
            return !passing.isEmpty() && skipped.size() < cases;
        }
    }

    private static Tried tryOn(WrongApproach approach, List<Case> cases) {
        List<Case> skipped = new ArrayList<>();
        List<WrongApproach.Program> passing = new ArrayList<>(approach.programs());
        long budget = BUDGET;
        for (Case each : cases) {
            if (passing.isEmpty()) {
                break;
            }
            long estimatedSteps = approach.estimatedSteps(each.grid()) * passing.size();
            if (estimatedSteps > budget) {
                skipped.add(each);
            } else {
                budget -= estimatedSteps;
                if (isOnePile(each.grid())) {
                    // There is only one way to pair, so breaking ties cannot matter.
                    if (passing.get(0).count(each.grid()) != each.optimum()) {
                        passing.clear();
                    }
                } else {
                    passing.removeIf(program -> program.count(each.grid()) != each.optimum());
                }
            }
        }
        return new Tried(passing, skipped, cases.size());
    }

    private static boolean isOnePile(Grid grid) {
        return IntStream.of(grid.toArray()).filter(stones -> stones > 1).count() == 1;
    }

    /** Picks a few grids that catch these programs. They have the suite's size if that is 3 x 3 or more and small. */
    private static List<Grid> gridsThatCatch(List<WrongApproach.Program> uncaughtPrograms, Size size) {
        boolean usableSize = size.rows() >= 3 && size.columns() >= 3 && size.cells() <= 36;
        Size shape = usableSize ? size : new Size(4, 4);
        List<WrongApproach.Program> left = new ArrayList<>(uncaughtPrograms);
        List<Grid> chosen = new ArrayList<>();
        // The traps family defeats the usual tie-breaks. A larger random sample catches the remaining programs.
        choose(Family.TRAPS.grids(shape, 30, 0), left, chosen);
        if (!left.isEmpty()) {
            choose(Family.SCATTER.grids(shape, 500, 0), left, chosen);
        }
        return chosen;
    }

    private static void choose(List<Grid> pool, List<WrongApproach.Program> left, List<Grid> chosen) {
        Map<Grid, List<WrongApproach.Program>> catches = new LinkedHashMap<>();
        for (Grid grid : pool) {
            long optimum = FlowSolver.solve(grid).optimum();
            catches.put(
                    grid,
                    new ArrayList<>(left.stream()
                            .filter(program -> program.count(grid) != optimum)
                            .toList()));
        }
        while (true) {
            Map.Entry<Grid, List<WrongApproach.Program>> best = Collections.max(
                    catches.entrySet(),
                    Comparator.comparingInt(entry -> entry.getValue().size()));
            if (best.getValue().isEmpty()) {
                return;
            }
            chosen.add(best.getKey());
            left.removeAll(best.getValue());
            catches.values().forEach(programs -> programs.retainAll(left));
        }
    }
}
