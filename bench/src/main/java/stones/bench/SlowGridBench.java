package stones.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import stones.bench.SolverBench.Timed;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.testcases.Words;
import stones.testcases.generate.Family;

/** Measures the solver on the slow families, against a square {@code scatter} and against LEMON. */
final class SlowGridBench {
    /** At least ten times what the solver takes on 100,000 cells, so that a time-out can meet the target. */
    private static final int LEMON_SECONDS = 5;

    /** A family, and the rows that its grid has before it is transposed. */
    private record Shape(SlowFamily family, int rows) {
        Grid grid(int cells, long seed) {
            return family.one(new Size(rows, cells / rows), seed);
        }
    }

    private record Run(String name, Grid grid, Timed timed) {
        double millis() {
            return timed.millis();
        }
    }

    private SlowGridBench() {}

    static List<Figure> run() throws IOException, InterruptedException {
        for (SlowFamily family : SlowFamily.values()) {
            FlowSolver.solve(family.one(new Size(100, 300), 0));
        }
        List<Figure> figures = new ArrayList<>();
        figures.add(slowest(200_000, everyFamily(2, 3, 16, 447)));
        // Every family in every shape would take too long here, so the squares are the slowest ones only.
        List<Shape> large = everyFamily(3);
        large.add(new Shape(SlowFamily.SORTED, 16));
        large.add(new Shape(SlowFamily.THUE, 1000));
        large.add(new Shape(SlowFamily.PAIRS, 1000));
        figures.add(slowest(1_000_000, large));
        for (Shape shape : List.of(
                new Shape(SlowFamily.SORTED, 2),
                new Shape(SlowFamily.RAMP, 3),
                new Shape(SlowFamily.EQUAL_PILES, 3),
                new Shape(SlowFamily.PILES, 3),
                new Shape(SlowFamily.DRIFT, 10),
                new Shape(SlowFamily.THUE, 316),
                new Shape(SlowFamily.PAIRS, 316))) {
            figures.add(againstLemon(shape));
        }
        return figures;
    }

    private static List<Shape> everyFamily(int... rowCounts) {
        List<Shape> shapes = new ArrayList<>();
        for (SlowFamily family : SlowFamily.values()) {
            Arrays.stream(rowCounts).forEach(rows -> shapes.add(new Shape(family, rows)));
        }
        return shapes;
    }

    private static Figure slowest(int cells, List<Shape> shapes) {
        int side = (int) Math.sqrt(cells);
        double scatter = Programs.median(Family.SCATTER.grids(new Size(side, side), 3, 1).stream()
                .map(grid -> solve("scatter", grid).millis())
                .toList());
        Run slowest = shapes.stream()
                .map(shape -> slowerOrientation(shape, cells))
                .max(Comparator.comparingDouble(Run::millis))
                .orElseThrow();
        return Figure.atMost(
                "The slowest grid of " + Words.number(cells) + " cells, against a square `scatter`",
                slowest.millis() / scatter,
                "x",
                5,
                slowest.name + " " + Figure.number(slowest.millis()) + " ms; `scatter` " + Figure.number(scatter));
    }

    private static Figure againstLemon(Shape shape) throws IOException, InterruptedException {
        Run run = slowerOrientation(shape, 100_000);
        return SolverBench.againstPeers(
                "Solver on " + run.name + ", against LEMON", run.grid, run.timed, SolverBench.LEMON, LEMON_SECONDS);
    }

    /** Solves one grid as it is made, and one of another seed transposed. */
    private static Run slowerOrientation(Shape shape, int cells) {
        Run wide = solve(shape.family.id(), shape.grid(cells, 1));
        Run tall = solve(shape.family.id(), transposed(shape.grid(cells, 2)));
        return wide.millis() > tall.millis() ? wide : tall;
    }

    private static Run solve(String family, Grid grid) {
        long start = System.nanoTime();
        long optimum = FlowSolver.solve(grid).optimum();
        return new Run("`" + family + "` " + grid.size(), grid, new Timed(optimum, (System.nanoTime() - start) / 1e6));
    }

    private static Grid transposed(Grid grid) {
        int[] stones = new int[grid.cells()];
        Arrays.setAll(stones, cell -> grid.stones(cell % grid.rows(), cell / grid.rows()));
        return new Grid(grid.columns(), grid.rows(), stones);
    }
}
