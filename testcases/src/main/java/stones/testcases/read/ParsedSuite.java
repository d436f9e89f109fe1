package stones.testcases.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Parallel;
import stones.testcases.Problem;
import stones.testcases.Suite;
import stones.testcases.Words;

/**
 * The cases that were read from some files, before any is solved.
 *
 * @param problems the invalid grids and unusable files
 */
public record ParsedSuite(
        String name,
        List<UnsolvedCase> unsolvedCases,
        List<Problem> problems,
        List<String> ignored,
        List<String> notes) {
    /** Solves each distinct grid once, and reports each stated value that is wrong. */
    public Suite solve(Parallel parallel, Consumer<Problem> misstated) {
        List<Grid> grids =
                unsolvedCases.stream().map(UnsolvedCase::grid).distinct().toList();
        Map<Grid, Long> optima = new HashMap<>();
        parallel.map(
                        grids,
                        Grid::cells,
                        (grid, checkpoint) -> Map.entry(
                                grid, FlowSolver.solve(grid, checkpoint).optimum()))
                .forEach(solved -> optima.put(solved.getKey(), solved.getValue()));
        List<Case> cases = new ArrayList<>();
        for (UnsolvedCase unsolved : unsolvedCases) {
            long optimum = requireNonNull(optima.get(unsolved.grid()));
            unsolved.check(optimum).ifPresent(misstated);
            cases.add(unsolved.solved(optimum));
        }
        return new Suite(name, cases);
    }

    /** Throws {@link BadInputException} if an answer that gives a case's name could be meant for two grids. */
    public void requireUnambiguousNames() {
        Map<String, UnsolvedCase> byName = new HashMap<>();
        for (UnsolvedCase later : unsolvedCases) {
            for (String name : List.of(later.written(), later.name())) {
                UnsolvedCase earlier = byName.putIfAbsent(name, later);
                if (earlier != null && !earlier.grid().equals(later.grid())) {
                    throw new BadInputException("The name " + Words.quote(name) + " stands for two grids, at "
                            + earlier.place() + " and " + later.place()
                            + ", so nothing was graded. Give each case its own name, as generate --name PREFIX does.");
                }
            }
        }
    }

    /** Returns the only grid. Throws {@link BadInputException} if there are problems, or not exactly one grid. */
    public Grid onlyGrid() {
        if (!problems.isEmpty()) {
            throw new BadInputException(problems.get(0).toString());
        }
        if (unsolvedCases.size() != 1) {
            throw new BadInputException(
                    "One grid is needed here, but " + Words.count(unsolvedCases.size(), "grid") + " were given.");
        }
        return unsolvedCases.get(0).grid();
    }
}
