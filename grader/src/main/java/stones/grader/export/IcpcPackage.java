package stones.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import stones.grader.SolutionWriter;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.reference.wrong.WrongApproach;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.write.SuiteWriter;
import stones.testcases.write.ZipWriter;

/** A problem package in the legacy format, with the extra files that DOMjudge wants. */
public record IcpcPackage(Suite suite, Expect expect) implements Export {
    private static final int MAX_MOVES = 2_000_000;

    /** The greedy example's time grows with the square of this, and it must fail by its answer and not by its time. */
    private static final int MAX_GREEDY_EMPTY_CELLS = 10_000;

    private static final List<Grid> SAMPLES =
            List.of(Grid.of(new int[] {3, 0}, new int[] {1, 0}), Grid.of(new int[] {0, 1, 3}, new int[] {1, 1, 0}));

    public IcpcPackage {
        PackageFiles.requireOneKind(expect);
        for (Case each : suite.cases()) {
            if (expect == Expect.SEQUENCE && each.optimum() > MAX_MOVES) {
                throw new BadInputException("Case " + each.name() + " takes " + Words.count(each.optimum(), "move")
                        + ", and a package's sequences have up to " + Words.number(MAX_MOVES)
                        + ". Export counts, or leave the case out.");
            }
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        Map<String, Object> values = values();
        try (ZipWriter zip = new ZipWriter(out)) {
            PackageFiles.add(zip, "problem.yaml", "problem.yaml", values);
            PackageFiles.add(zip, "domjudge-problem.ini", "domjudge-problem.ini", values);
            PackageFiles.add(zip, "problem_statement/problem.en.tex", "problem.tex", values);
            PackageFiles.add(zip, "problem_statement/problem.html", "problem.html", values);
            for (int i = 0; i < SAMPLES.size(); i++) {
                Solution sample = FlowSolver.solve(SAMPLES.get(i));
                addCase(zip, "data/sample/" + (i + 1), sample.grid(), sample.optimum());
            }
            // Tests run in the order of their names as text.
            int digits = String.valueOf(suite.cases().size()).length();
            for (int i = 0; i < suite.cases().size(); i++) {
                Case each = suite.cases().get(i);
                String number = String.valueOf(i + 1);
                addCase(
                        zip,
                        "data/secret/" + "0".repeat(digits - number.length()) + number + "-" + each.name(),
                        each.grid(),
                        each.optimum());
            }
            PackageFiles.add(zip, "input_validators/validate.cpp", "validate.cpp", values);
            zip.add("output_validators/stones/build", "#!/bin/sh\n# The jar is built already.\n".getBytes(UTF_8), true);
            zip.add(
                    "output_validators/stones/run",
                    new CheckerScript("icpc", expect)
                            .script("$(dirname \"$0\")/" + PackageFiles.JAR_NAME)
                            .getBytes(UTF_8),
                    true);
            zip.add("output_validators/stones/" + PackageFiles.JAR_NAME, PackageFiles.jar(), false);
            PackageFiles.add(zip, "submissions/accepted/flow.cpp", "flow.cpp", values);
            if (catchesGreedy()) {
                PackageFiles.add(zip, "submissions/wrong_answer/greedy.cpp", "greedy.cpp", values);
            }
        }
    }

    private Map<String, Object> values() throws IOException {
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
        values.put("outputMebibytes", 8 + 3 * 24 * longest / Limits.MIB);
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

    private void addCase(ZipWriter zip, String path, Grid grid, long optimum) throws IOException {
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

    /** Whether the suite catches the packaged greedy.cpp, in which each empty cell takes from the nearest pile. */
    private boolean catchesGreedy() {
        WrongApproach.Program greedy = WrongApproach.NEAREST_PILE.programs().get(0);
        return suite.cases().stream().allMatch(each -> each.grid().emptyCount() <= MAX_GREEDY_EMPTY_CELLS)
                && suite.cases().stream().anyMatch(each -> greedy.count(each.grid()) != each.optimum());
    }
}
