package stones.web.assignment.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;
import stones.testcases.Parallel;
import stones.testcases.Words;
import stones.testcases.generate.Family;
import stones.web.common.Refusal;
import stones.web.common.Secrets;

/**
 * The recipe for each student's own grids. Optima are spread evenly over the middle of the family's range, so that no
 * count is a good guess. Every student gets one grid from each part of that range, so that their loads are alike.
 *
 * @param seed a secret, which no page or reply shows
 * @param lowest with {@code highest}, the range of optima that is aimed at
 */
public record PersonalGrids(Family family, int rows, int columns, int count, String seed, long lowest, long highest) {
    public static final int MAX_COUNT = 100;
    public static final int MAX_CELLS = 250_000;

    /** How many cells may be drawn and solved in search of one grid, and ten times as many to learn the range. */
    private static final int EFFORT = 10_000;

    /** What an instructor asks for. */
    public record Shape(Family family, int rows, int columns, int count) {
        public Shape {
            if (family == Family.CORNER || family == Family.HALF) {
                throw Refusal.invalid("The family " + family.id()
                        + " has one optimum for each size, so it cannot give students their own grids.");
            }
            if (rows == 0 || columns == 0 || count == 0 || (long) rows * columns * count > MAX_CELLS) {
                throw Refusal.invalid("Own grids need rows, columns and a count, which come to at most "
                        + Words.count(MAX_CELLS, "cell") + " for each student.");
            }
        }
    }

    /** Picks a seed, and draws trial grids to learn the range of their optima. */
    public static PersonalGrids plan(Shape shape, Runnable checkpoint) {
        PersonalGrids trial =
                new PersonalGrids(shape.family, shape.rows, shape.columns, shape.count, Secrets.newSecret(), 0, 0);
        long[] optima = IntStream.range(0, trial.draws(10 * EFFORT, 5, 100))
                .mapToLong(i -> trial.draw("range " + i, "", checkpoint).optimum())
                .sorted()
                .toArray();
        if (optima[0] == optima[optima.length - 1]) {
            throw Refusal.invalid(
                    "Grids of this size and family all take the same number of moves. Choose a larger size.");
        }
        long low = optima[optima.length / 10];
        long high = optima[optima.length - 1 - optima.length / 10];
        return new PersonalGrids(shape.family, shape.rows, shape.columns, shape.count, trial.seed, low, high);
    }

    public PersonalGrids withNewSeed() {
        return new PersonalGrids(family, rows, columns, count, Secrets.newSecret(), lowest, highest);
    }

    /** One student's cases. */
    public List<Case> drawFor(long student, Parallel parallel) {
        record Wanted(String name, long optimum) {}
        Random random = new Random(number("order " + student));
        List<Integer> parts = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(parts, random);
        List<Wanted> all = new ArrayList<>();
        for (int part : parts) {
            long target = lowest + (long) ((part + random.nextDouble()) / count * (highest - lowest + 1));
            all.add(new Wanted(caseName(all.size()), target));
        }
        return parallel.map(
                all,
                wanted -> size().cells(),
                (wanted, checkpoint) -> drawNearest(student, wanted.name, wanted.optimum, checkpoint));
    }

    private Case drawNearest(long student, String name, long target, Runnable checkpoint) {
        Case best = draw(student + " " + name, name, checkpoint);
        for (int i = 1; i < draws(EFFORT, 2, 60) && best.optimum() != target; i++) {
            Case other = draw(student + " " + name + " " + i, name, checkpoint);
            best = Math.abs(other.optimum() - target) < Math.abs(best.optimum() - target) ? other : best;
        }
        return best;
    }

    public static String caseName(int place) {
        return "grid-" + (place + 1);
    }

    public Size size() {
        return new Size(rows, columns);
    }

    /** Of all of one student's grids together. */
    long cells() {
        return size().cells() * count;
    }

    private int draws(int cells, int least, int most) {
        return Math.max(least, Math.min(most, cells / (rows * columns)));
    }

    private Case draw(String purpose, String name, Runnable checkpoint) {
        Grid grid = family.one(size(), number(purpose));
        return new Case(name, name, grid, FlowSolver.solve(grid, checkpoint).optimum());
    }

    private long number(String purpose) {
        return Secrets.hashToLong(seed + " " + purpose);
    }
}
