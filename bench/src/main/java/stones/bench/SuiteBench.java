package stones.bench;

import java.util.ArrayList;
import java.util.List;
import stones.reference.Size;
import stones.testcases.Parallel;
import stones.testcases.Progress;
import stones.testcases.generate.Family;
import stones.testcases.read.ParsedSuite;
import stones.testcases.report.Report;

/** Makes an upload's report, which solves its grids and tries the wrong approaches on them, with and without helper threads. */
final class SuiteBench {
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 7;

    private SuiteBench() {}

    static List<Figure> run() {
        ParsedSuite suite = Family.SCATTER.generate(new Size(100, 100), 500, 1);
        List<Double> alone = new ArrayList<>();
        List<Double> helped = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            alone.add(millis(suite, Parallel.alone()));
            helped.add(millis(suite, new Parallel(Progress.NONE, Parallel.Room.ALWAYS)));
        }
        double one = Programs.median(alone.subList(WARM_UP_ROUNDS, alone.size()));
        double all = Programs.median(helped.subList(WARM_UP_ROUNDS, helped.size()));
        return List.of(new Figure(
                "Solving and checking 500 grids of 100 x 100, on "
                        + Runtime.getRuntime().availableProcessors() + " cores against one",
                one / all,
                "x",
                true,
                1.7,
                Figure.number(all) + " and " + Figure.number(one) + " ms"));
    }

    private static double millis(ParsedSuite suite, Parallel parallel) {
        long start = System.nanoTime();
        Report.of(suite, parallel);
        return (System.nanoTime() - start) / 1e6;
    }
}
