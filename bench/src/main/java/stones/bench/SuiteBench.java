package stones.bench;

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

    static List<Figure> run() throws Exception {
        ParsedSuite suite = Family.SCATTER.generate(new Size(100, 100), 500, 1);
        Parallel helped = new Parallel(Progress.NONE, Parallel.Room.ALWAYS);
        return List.of(Figure.timesAsFast(
                "Solving and checking 500 grids of 100 x 100, on "
                        + Runtime.getRuntime().availableProcessors() + " cores against one",
                new Turns(WARM_UP_ROUNDS, ROUNDS)
                        .medians(() -> millis(suite, helped), () -> millis(suite, Parallel.alone())),
                "ms",
                1.7));
    }

    private static double millis(ParsedSuite suite, Parallel parallel) {
        long start = System.nanoTime();
        Report.of(suite, parallel);
        return (System.nanoTime() - start) / 1e6;
    }
}
