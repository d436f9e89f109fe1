package stones.testcases.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    /** For each approach, in the units of {@link WrongApproach#estimatedSteps}: about a fifth of a second. */
    private static final long BUDGET = 60_000_000;

    public static Strength of(List<Case> cases) {
        Set<Grid> distinct = new HashSet<>();
        List<Case> smallFirst = cases.stream()
                .filter(each -> distinct.add(each.grid()))
                .sorted(Comparator.comparingInt(each -> each.grid().cells()))
                .toList();
        List<WrongApproach> uncaught = new ArrayList<>();
        List<WrongApproach.Program> survivors = new ArrayList<>();
        Set<String> untried = new HashSet<>();
        for (WrongApproach approach : WrongApproach.values()) {
            List<Case> skipped = new ArrayList<>();
            List<WrongApproach.Program> passing = passing(approach, smallFirst, skipped);
            if (!passing.isEmpty()) {
                skipped.forEach(each -> untried.add(each.name()));
                if (skipped.size() < smallFirst.size()) {
                    uncaught.add(approach);
                    survivors.addAll(passing);
                }
            }
        }
        return new Strength(
                uncaught,
                untried.size(),
                survivors.isEmpty()
                        ? List.of()
                        : catchers(survivors, smallFirst.get(0).grid().size()));
    }

    public boolean letsGreedyPass() {
        return uncaught.stream().anyMatch(WrongApproach::isGreedy);
    }

    private static List<WrongApproach.Program> passing(WrongApproach approach, List<Case> cases, List<Case> skipped) {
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
                passing.removeIf(program -> program.count(each.grid()) != each.optimum());
            }
        }
        return passing;
    }

    /** A few grids that catch the most, of the suite's own size where that is small and has any. */
    private static List<Grid> catchers(List<WrongApproach.Program> survivors, Size size) {
        boolean roomy = size.rows() >= 3 && size.columns() >= 3 && size.cells() <= 36;
        Size shape = roomy ? size : new Size(4, 4);
        List<WrongApproach.Program> left = new ArrayList<>(survivors);
        List<Grid> chosen = new ArrayList<>();
        // Traps defeat the usual tie-breaks. A wider draw finds what defeats the rest.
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
