package stones.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import stones.bench.SolverBench.Timed;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.testcases.generate.Family;

/** Measures the solver on the slow families, against a square {@code scatter} and against LEMON. */
final class SlowGridBench {
    /** At least ten times what the solver takes on 100,000 cells, so that a time-out can meet the target. */
    private static final int LEMON_SECONDS = 5;

    private static final int MUTATIONS = 40;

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
        figures.add(
                againstScatter("The slowest family at 200,000 cells", slowest(200_000, everyFamily(2, 3, 16, 447))));
        Run large = slowest(1_000_000, everyFamily(3, 16, 1000));
        figures.add(againstScatter("The slowest family at 1,000,000 cells", large));
        figures.add(againstScatter("The slowest mutation of that", mutated(large)));
        for (Shape shape : List.of(
                new Shape(SlowFamily.SORTED, 2),
                new Shape(SlowFamily.RAMP, 3),
                new Shape(SlowFamily.EQUAL_PILES, 3),
                new Shape(SlowFamily.PILES, 3),
                new Shape(SlowFamily.DRIFT, 10),
                new Shape(SlowFamily.THUE, 316),
                new Shape(SlowFamily.PAIRS, 316),
                new Shape(SlowFamily.CARRIED_1, 316),
                new Shape(SlowFamily.CARRIED_2, 316),
                new Shape(SlowFamily.CARRIED_4, 316),
                new Shape(SlowFamily.CARRIED_16, 316))) {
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

    private static Run slowest(int cells, List<Shape> shapes) {
        return shapes.stream()
                .map(shape -> slowerOrientation(shape, cells))
                .max(Comparator.comparingDouble(Run::millis))
                .orElseThrow();
    }

    /** Keeps each change that makes the grid slower. */
    private static Run mutated(Run start) {
        Random random = new Random(1);
        Run slowest = start;
        for (int i = 0; i < MUTATIONS; i++) {
            Run next = solve(start.name + ", mutated", Mutations.of(slowest.grid, random));
            slowest = next.millis() > slowest.millis() ? next : slowest;
        }
        return slowest;
    }

    private static Figure againstScatter(String what, Run slowest) {
        int side = (int) Math.sqrt(slowest.grid.cells());
        double scatter = Programs.median(Family.SCATTER.grids(new Size(side, side), 3, 1).stream()
                .map(grid -> solve("scatter", grid).millis())
                .toList());
        // The slowest of many times is partly luck, so the grid is timed again.
        double millis = medianOfThree(slowest).millis();
        return Figure.atMost(
                what + ", against a square `scatter`",
                millis / scatter,
                "x",
                2.5,
                slowest.name + " " + Figure.number(millis) + " ms; `scatter` " + Figure.number(scatter));
    }

    private static Timed medianOfThree(Run run) {
        List<Double> millis = Stream.generate(() -> solve(run.name, run.grid).millis())
                .limit(3)
                .toList();
        return new Timed(run.timed.optimum(), Programs.median(millis));
    }

    private static Figure againstLemon(Shape shape) throws IOException, InterruptedException {
        Run run = slowerOrientation(shape, 100_000);
        return SolverBench.againstPeers(
                "Solver on " + run.name + ", against LEMON",
                run.grid,
                medianOfThree(run),
                SolverBench.LEMON,
                LEMON_SECONDS,
                10);
    }

    /** Solves one grid as it is made, and one of another seed transposed. */
    private static Run slowerOrientation(Shape shape, int cells) {
        Grid first = shape.grid(cells, 1);
        Grid second = transposed(shape.grid(cells, 2));
        Run wide = solve("`" + shape.family.id() + "` " + first.size(), first);
        Run tall = solve("`" + shape.family.id() + "` " + second.size(), second);
        return wide.millis() > tall.millis() ? wide : tall;
    }

    private static Run solve(String name, Grid grid) {
        long start = System.nanoTime();
        long optimum = FlowSolver.solve(grid).optimum();
        return new Run(name, grid, new Timed(optimum, (System.nanoTime() - start) / 1e6));
    }

    private static Grid transposed(Grid grid) {
        int[] stones = new int[grid.cells()];
        Arrays.setAll(stones, cell -> grid.stones(cell % grid.rows(), cell / grid.rows()));
        return new Grid(grid.columns(), grid.rows(), stones);
    }
}
