package stones.testcases;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.reference.wrong.WrongApproach;
import stones.testcases.file.InputFile;
import stones.testcases.generate.Family;
import stones.testcases.read.BundledSuite;
import stones.testcases.report.Report;
import stones.testcases.write.SuiteWriter;

class SuitesTest {
    @Test
    void classicBeginsWithTheKnownCases() {
        List<Case> cases = Reports.of(BundledSuite.CLASSIC.file()).cases();
        assertThat(cases.subList(0, 6)).extracting(Case::optimum).containsExactly(3L, 4L, 0L, 18L, 15L, 12L);
        assertThat(cases.subList(6, cases.size())).extracting(Case::optimum).isSorted();
    }

    @ParameterizedTest
    @EnumSource
    void bundledSuitesAreRightAndCatchEveryWrongApproach(BundledSuite suite) {
        Report report = Reports.of(suite.file());
        assertThat(report.problems()).isEmpty();
        assertThat(report.uncaught()).isEmpty();
        assertThat(report.untried()).isZero();
        assertThat(report.cases()).allMatch(each -> each.stated() != null);
    }

    @Test
    void theStatementsExamplesAreWeakUntilTheSuggestionsAreAdded() {
        String examples = "[[1,1,0],[1,1,1],[1,2,1]]\n[[1,3,0],[1,0,0],[1,0,3]]\n";
        Report weak = Reports.of(InputFile.of("t", examples));
        assertThat(weak.uncaught())
                .containsExactly("nearest-pile", "nearest-empty-cell", "closest-pair", "reading-order", "endless-pile");
        assertThat(Reports.of(InputFile.of(
                                "t",
                                examples
                                        + weak.suggestions().stream()
                                                .map(Grid::toString)
                                                .collect(joining("\n"))))
                        .uncaught())
                .isEmpty();
    }

    @Test
    void saysWhenALargeGridWasLeftUntried() {
        Report report = Report.of(Family.SCATTER.generate(new Size(100, 100), 1, 1), Progress.NONE);
        assertThat(report.untried()).isEqualTo(1);
        assertThat(report.uncaught()).isEmpty();
    }

    /** Instructors keep seeds instead of files, so these grids must never change. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SCATTER | [[0,0,3,0],[0,4,0,0],[2,0,1,2]]
            CORNER | [[0,0,0,12],[0,0,0,0],[0,0,0,0]]
            PILES | [[0,0,5,0],[0,0,4,3],[0,0,0,0]]
            HALF | [[0,0,2,2],[0,0,2,2],[0,0,2,2]]
            BLOBS | [[0,0,0,0],[2,2,0,1],[1,1,4,1]]
            TRAPS | [[0,0,3,0],[1,0,1,1],[2,0,4,0]]
            """)
    void aSeedAlwaysGivesTheSameGrids(Family family, String second) {
        assertThat(family.grids(new Size(3, 4), 2, 42).get(1)).hasToString(second);
    }

    @Test
    void trapsDefeatGreedyAndAllIsComplete() {
        for (Case trap : Report.of(Family.TRAPS.generate(new Size(3, 3), 20, 1), Progress.NONE)
                .cases()) {
            assertThat(Arrays.stream(WrongApproach.values()).filter(WrongApproach::isGreedy))
                    .allMatch(greedy -> greedy.programs().get(0).count(trap.grid()) > trap.optimum());
        }
        assertThat(new HashSet<>(Family.ALL.grids(new Size(3, 3), 1, 1))).hasSize(24_310);
        assertThatThrownBy(() -> Family.TRAPS.grids(new Size(1, 2), 1, 1)).isInstanceOf(BadInputException.class);
    }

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
                Report back = Reports.of(path);
                assertThat(back.problems()).isEmpty();
                assertThat(back.suite()).isEqualTo(new Suite("s" + round, cases));
            }
        }
    }
}
