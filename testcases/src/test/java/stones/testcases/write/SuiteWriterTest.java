package stones.testcases.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;
import stones.testcases.Names;
import stones.testcases.ReportHelper;
import stones.testcases.Suite;
import stones.testcases.generate.Family;
import stones.testcases.report.Report;

class SuiteWriterTest {
    @Test
    void anySuiteSurvivesEveryFormThatWeWrite(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<String> labels = List.of(
                "2", "10", "02", "readme", "a_", "b--c", "input1", "Zo\u00eb \"x\", [[1]]", "=1+1", "../x", "\u77f3");
        for (int round = 0; round < 60; round++) {
            Names names = new Names();
            List<Case> cases = new ArrayList<>();
            for (int left = 1 + random.nextInt(5); left > 0; left--) {
                Size size = new Size(1 + random.nextInt(4), 1 + random.nextInt(9));
                Grid grid = Family.values()[random.nextInt(5)]
                        .grids(size, 1, random.nextLong())
                        .get(0);
                String label = labels.get(random.nextInt(labels.size()));
                long optimum = FlowSolver.solve(grid).optimum();
                cases.add(new Case(names.unique(Names.slug(label, "x")), label, grid, optimum, optimum));
            }
            for (String form : List.of("", ".zip", ".json")) {
                Path path = folder.resolve("s" + round + form);
                SuiteWriter.write(new Suite("s" + round, cases), path);
                Report back = ReportHelper.of(path);
                assertThat(back.problems()).isEmpty();
                assertThat(back.suite()).isEqualTo(new Suite("s" + round, cases));
            }
        }
    }
}
