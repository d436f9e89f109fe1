package stones.grader.function;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;

/** A group of test grids. The grids of a stage run from the smallest to the largest, so its first failure is its smallest. */
public record Stage(Kind kind, String title, List<Case> cases) {
    static final Comparator<Case> SMALLEST_FIRST =
            Comparator.<Case>comparingInt(each -> each.grid().cells()).thenComparingLong(Case::optimum);

    public enum Kind {
        /** A function must finish these to pass. */
        CLASSIC,
        ALL_THREE_BY_THREE,
        SMALL_SHAPES,
        /** One larger size. To run out of time or memory here shows how far a method reaches, and is no failure. */
        LARGER
    }

    static Stage of(Kind kind, String title, Stream<Grid> grids) {
        return new Stage(
                kind,
                title,
                grids.toList().parallelStream()
                        .map(grid -> new Case(
                                "grid", "grid", grid, FlowSolver.solve(grid).optimum()))
                        .sorted(SMALLEST_FIRST)
                        .toList());
    }
}
