package stones.web.assignment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.testcases.generate.Family;
import stones.web.board.Judge;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.http.Secrets;
import stones.web.load.Turn;

/**
 * The recipe for each student's own grids. Optima are spread evenly over the middle of the family's range, so that no
 * count is a good guess. Every student gets one grid from each part of that range, so that their loads are alike.
 *
 * @param seed a secret, which no page or reply shows
 * @param lowest with {@code highest}, the range of optima that is aimed at
 */
public record Variants(Family family, int rows, int columns, int count, String seed, long lowest, long highest) {
    private static final int MAX_COUNT = 100;
    private static final int MAX_CELLS = 250_000;

    /** How many cells may be drawn and solved in search of one grid, and ten times as many to learn the range. */
    private static final int EFFORT = 10_000;

    static Variants of(Fields fields) {
        Family family = Family.named(fields.text("variants.family"));
        if (family == Family.CORNER || family == Family.HALF) {
            throw Refusal.invalid("The family " + family.id()
                    + " has one optimum for each size, so it cannot give students their own grids.");
        }
        int rows = fields.integer("variants.rows", 1, MAX_CELLS, 0);
        int columns = fields.integer("variants.columns", 1, MAX_CELLS, 0);
        int count = fields.integer("variants.count", 1, MAX_COUNT, 0);
        if (rows == 0 || columns == 0 || count == 0 || (long) rows * columns * count > MAX_CELLS) {
            throw Refusal.invalid("Own grids need rows, columns and a count, which come to at most "
                    + Words.count(MAX_CELLS, "cell") + " for each student.");
        }
        Turn.requireHeavy();
        Turn.requireCells((long) rows * columns);
        Variants open = new Variants(family, rows, columns, count, Secrets.fresh(), 0, 0);
        long[] optima = IntStream.range(0, open.draws(10 * EFFORT, 5, 100))
                .mapToLong(i -> open.draw("range " + i, "").optimum())
                .sorted()
                .toArray();
        if (optima[0] == optima[optima.length - 1]) {
            throw Refusal.invalid(
                    "Grids of this size and family all take the same number of moves. Choose a larger size.");
        }
        return new Variants(
                family,
                rows,
                columns,
                count,
                open.seed,
                optima[optima.length / 10],
                optima[optima.length - 1 - optima.length / 10]);
    }

    Variants reseeded() {
        return new Variants(family, rows, columns, count, Secrets.fresh(), lowest, highest);
    }

    /** One student's cases. */
    public List<Case> drawFor(long student) {
        Judge.awaitSolver(size().cells() * count);
        Random random = new Random(number("order " + student));
        List<Integer> parts = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(parts, random);
        List<Case> cases = new ArrayList<>();
        for (int part : parts) {
            long target = lowest + (long) ((part + random.nextDouble()) / count * (highest - lowest + 1));
            String name = name(cases.size());
            Case best = draw(student + " " + name, name);
            for (int i = 1; i < draws(EFFORT, 2, 60) && best.optimum() != target; i++) {
                Case other = draw(student + " " + name + " " + i, name);
                best = Math.abs(other.optimum() - target) < Math.abs(best.optimum() - target) ? other : best;
            }
            cases.add(best);
        }
        return cases;
    }

    static String name(int place) {
        return "grid-" + (place + 1);
    }

    public Size size() {
        return new Size(rows, columns);
    }

    private int draws(int cells, int least, int most) {
        return Math.max(least, Math.min(most, cells / (rows * columns)));
    }

    private Case draw(String purpose, String name) {
        Grid grid = family.one(size(), number(purpose));
        return new Case(name, name, grid, FlowSolver.solve(grid).optimum());
    }

    private long number(String purpose) {
        return HexFormat.fromHexDigitsToLong(Secrets.hash(seed + " " + purpose), 0, 16);
    }
}
