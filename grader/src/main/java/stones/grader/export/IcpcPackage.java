package stones.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import stones.grader.answer.Expect;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Suite;
import stones.testcases.write.ZipWriter;

/** A problem package in the legacy format, with the extra files that DOMjudge wants. */
public record IcpcPackage(Suite suite, Expect expect) implements Export {

    /** The greedy example's time grows with the square of this, and it must fail by its answer and not by its time. */
    private static final int MAX_GREEDY_EMPTY_CELLS = 10_000;

    public IcpcPackage {
        ContestProblem.requireExportable(suite, expect);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        ContestProblem problem = new ContestProblem(suite, expect);
        Map<String, Object> values = problem.values();
        try (ZipWriter zip = new ZipWriter(out)) {
            PackageFiles.add(zip, "problem.yaml", "problem.yaml", values);
            PackageFiles.add(zip, "domjudge-problem.ini", "domjudge-problem.ini", values);
            PackageFiles.add(zip, "problem_statement/problem.en.tex", "problem.tex", values);
            PackageFiles.add(zip, "problem_statement/problem.html", "problem.html", values);
            for (int i = 0; i < ContestProblem.SAMPLES.size(); i++) {
                Solution sample = FlowSolver.solve(ContestProblem.SAMPLES.get(i));
                problem.addCase(zip, "data/sample/" + (i + 1), sample.grid(), sample.optimum());
            }
            problem.addCases(zip, "data/secret/");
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

    /** Whether the suite catches the packaged greedy.cpp, in which each empty cell takes from the nearest pile. */
    private boolean catchesGreedy() {
        WrongApproach.Program greedy = WrongApproach.NEAREST_PILE.programs().get(0);
        return suite.cases().stream().allMatch(each -> each.grid().emptyCount() <= MAX_GREEDY_EMPTY_CELLS)
                && suite.cases().stream().anyMatch(each -> greedy.count(each.grid()) != each.optimum());
    }
}
