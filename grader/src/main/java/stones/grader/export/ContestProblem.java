package stones.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import stones.grader.SolutionWriter;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.write.SuiteWriter;
import stones.testcases.write.ZipWriter;

/** What the packages for contest judges have in common: the statement, the limits, and each case's two files. */
record ContestProblem(Suite suite, Expect expect) {
    /** The packaged flow.cpp knows the first of them. */
    static final List<Grid> SAMPLES =
            List.of(Grid.of(new int[] {3, 0}, new int[] {1, 0}), Grid.of(new int[] {0, 1, 3}, new int[] {1, 1, 0}));

    private static final int MAX_MOVES = 2_000_000;

    static void requireExportable(Suite suite, Expect expect) {
        PackageFiles.requireOneKind(expect);
        for (Case each : suite.cases()) {
            if (expect == Expect.SEQUENCE && each.optimum() > MAX_MOVES) {
                throw new BadInputException("Case " + each.name() + " takes " + Words.count(each.optimum(), "move")
                        + ", and a package's sequences have up to " + Words.number(MAX_MOVES)
                        + ". Export counts, or leave the case out.");
            }
        }
    }

    /** The values of the templates' placeholders. */
    Map<String, Object> values() throws IOException {
        List<Grid> grids = Stream.concat(
                        SAMPLES.stream(), suite.cases().stream().map(Case::grid))
                .toList();
        long longest = expect == Expect.COUNT
                ? 0
                : suite.cases().stream().mapToLong(Case::optimum).max().orElse(0);
        Map<String, Object> values = new HashMap<>();
        values.put("rows", grids.stream().mapToInt(Grid::rows).max().orElseThrow());
        values.put("columns", grids.stream().mapToInt(Grid::columns).max().orElseThrow());
        values.put("cells", grids.stream().mapToInt(Grid::cells).max().orElseThrow());
        values.put("seconds", grids.stream().anyMatch(grid -> grid.cells() > 100_000) ? 60 : 5);
        // The limit allows three times the longest optimal sequence, so that a longer one is judged wrong and not too
        // large.
        long outputMebibytes = 8 + 3 * 24 * longest / Limits.MIB;
        values.put("outputMebibytes", outputMebibytes);
        values.put("outputBytes", outputMebibytes * Limits.MIB);
        values.put(
                "uuid", UUID.nameUUIDFromBytes((expect + " " + suite.name() + " " + grids.hashCode()).getBytes(UTF_8)));
        values.put("printMoves", expect == Expect.SEQUENCE);
        values.put(
                "task",
                expect == Expect.COUNT
                        ? "Output one integer: the fewest moves that leave exactly one stone in every cell."
                        : "Output the fewest moves that leave exactly one stone in every cell, and then that many lines, one for each move in order. "
                                + "Each has four integers: the row and column that the stone leaves, and the row and column that it goes to. Any shortest sequence is accepted.");
        StringBuilder examples = new StringBuilder();
        for (Grid sample : SAMPLES) {
            examples.append("<tr><td><pre>")
                    .append(SuiteWriter.input(sample))
                    .append("</pre></td><td><pre>")
                    .append(answer(sample, FlowSolver.solve(sample).optimum()))
                    .append("</pre></td></tr>\n");
        }
        values.put("examples", examples);
        return values;
    }

    /** Returns the cases' paths, without their extensions. Tests run in the order of their names as text. */
    List<String> addCases(ZipWriter zip, String folder) throws IOException {
        int digits = String.valueOf(suite.cases().size()).length();
        List<String> paths = new ArrayList<>();
        for (Case each : suite.cases()) {
            String number = String.valueOf(paths.size() + 1);
            String path = folder + "0".repeat(digits - number.length()) + number + "-" + each.name();
            addCase(zip, path, each.grid(), each.optimum());
            paths.add(path);
        }
        return paths;
    }

    void addCase(ZipWriter zip, String path, Grid grid, long optimum) throws IOException {
        zip.add(path + ".in", SuiteWriter.input(grid));
        zip.add(path + ".ans", answer(grid, optimum));
    }

    private String answer(Grid grid, long optimum) throws IOException {
        StringBuilder answer = new StringBuilder(optimum + "\n");
        if (expect == Expect.SEQUENCE) {
            SolutionWriter.lines(FlowSolver.solve(grid), answer);
        }
        return answer.toString();
    }
}
