package stones.web.suite.learn;

import static java.lang.Integer.parseInt;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.textbook.BreadthFirstSolver;
import stones.testcases.generate.Family;

class RunsTest {
    private static int movesAtTheEnd(List<Step> steps) {
        return steps.get(steps.size() - 1).arrows().stream()
                .mapToInt(Step.Arrow::label)
                .sum();
    }

    @Test
    void everyRunEndsAtTheOptimum() {
        for (Grid grid : Family.TRAPS.grids(new Size(3, 3), 8, 1)) {
            long optimum = new BreadthFirstSolver().optimum(grid);
            assertThat(Stream.of(
                                    PairingRuns.greedy(grid),
                                    PairingRuns.permutations(grid),
                                    PairingRuns.bitmask(grid),
                                    PathsRun.of(grid),
                                    SolverRun.of(grid))
                            .map(RunsTest::movesAtTheEnd))
                    .containsOnly((int) optimum);
            assertThat(SearchRun.of(grid).stream().flatMap(step -> step.arrows().stream()))
                    .hasSize((int) optimum);
        }
    }

    @Test
    void theGreedyPagesGridDefeatsGreedy() {
        List<Step> steps = Topic.GREEDY.run();
        assertThat(movesAtTheEnd(steps.subList(0, steps.size() - 1))).isGreaterThan(movesAtTheEnd(steps));
    }

    @Test
    void studentsLearnDynamicProgrammingAndThenAPathThatTakesAMoveBackBeforeTheSolver() {
        assertThat(Topic.BITMASK.title).containsIgnoringCase("dynamic programming");
        assertThat(Topic.BITMASK.next()).contains(Topic.FLOW);
        assertThat(Topic.FLOW.next()).contains(Topic.SOLVER);
        assertThat(Topic.FLOW.run()).anyMatch(step -> step.text().contains("takes back"));
    }

    @Test
    void aFlowsWordsTurnEachPictureIntoTheNext() {
        List<List<Step>> runs = new ArrayList<>(List.of(Topic.FLOW.run(), Topic.SOLVER.run()));
        for (Grid grid : Family.PILES.grids(new Size(9, 7), 5, 1)) {
            runs.add(PathsRun.of(grid));
            runs.add(SolverRun.of(grid));
            assertThat(movesAtTheEnd(PathsRun.of(grid))).isEqualTo(movesAtTheEnd(SolverRun.of(grid)));
        }
        for (List<Step> run : runs) {
            for (int i = 1; i < run.size(); i++) {
                Step step = run.get(i);
                boolean startsOver = step.text().matches("(Neighbouring cells|Now comes the grid).*");
                Step before = run.get(i - 1);
                assertThat(arrowsAfter(startsOver ? Map.of() : arrows(before), step.text()))
                        .as(step.text())
                        .isEqualTo(arrows(step));
                if (!startsOver && !before.heights().isEmpty()) {
                    assertThat(heightsAfter(before, step.text()))
                            .as(step.text())
                            .isEqualTo(step.heights());
                }
            }
        }
    }

    private static Map<String, Integer> arrows(Step step) {
        return step.arrows().stream().collect(toMap(arrow -> arrow.from() + " to " + arrow.to(), Step.Arrow::label));
    }

    private static Map<String, Integer> arrowsAfter(Map<String, Integer> before, String text) {
        Map<String, Integer> arrows = new HashMap<>(before);
        found("(\\d+) stones? (that went )?from (\\S+ to \\S+\\))", text)
                .forEach(said -> arrows.merge(
                        said.group(3), parseInt(said.group(1)) * (said.group(2) == null ? 1 : -1), Integer::sum));
        arrows.values().removeIf(stones -> stones == 0);
        return arrows;
    }

    private static List<Integer> heightsAfter(Step before, String text) {
        List<Integer> heights = new ArrayList<>(before.heights());
        for (MatchResult said : found("\\((\\d+),(\\d+)\\) (rises|falls) from height (\\d+) to (\\d+)", text)) {
            int index = parseInt(said.group(1)) * before.size().columns() + parseInt(said.group(2));
            int from = heights.set(index, parseInt(said.group(5)));
            assertThat(from).isEqualTo(parseInt(said.group(4)));
            assertThat(said.group(3)).isEqualTo(heights.get(index) > from ? "rises" : "falls");
        }
        return heights;
    }

    private static List<MatchResult> found(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"SEARCH", "SOLVER"})
    void theTotalInEachStepsWordsIsThatOfItsArrows(Topic topic) {
        for (Step step : topic.run().stream().skip(1).toList()) {
            assertThat(found("(?:makes|takes only|optimum is|add up to|\\] =|\\d =(?= \\d+ move)) (\\d+)", step.text()))
                    .as(step.text())
                    .singleElement()
                    .extracting(said -> parseInt(said.group(1)))
                    .isEqualTo(movesAtTheEnd(List.of(step)));
        }
    }

    @Test
    void eachPositionOfTheSearchIsAsFarAsItsWordsSay() {
        for (Step step : Topic.SEARCH.run().stream().skip(2).toList()) {
            int[][] stones = new int[3][3];
            for (int cell = 0; cell < 9; cell++) {
                stones[cell / 3][cell % 3] = parseInt(step.cells().get(cell).label());
            }
            assertThat(step.text()).contains(" " + new BreadthFirstSolver().optimum(Grid.of(stones)) + " move");
        }
    }

    @Test
    void everyPictureOfTheFlowAccountsForAllStones() {
        Grid grid = Family.PILES.one(new Size(40, 40), 1);
        List<Step> onTheGrid = SolverRun.of(grid).stream()
                .filter(step -> step.size().equals(grid.size()))
                .toList();
        assertThat(onTheGrid).as("enough rounds for the solver to reverse").hasSizeGreaterThan(8);
        for (Step step : onTheGrid) {
            int[] stones =
                    step.cells().stream().mapToInt(cell -> cell.excess() + 1).toArray();
            for (Step.Arrow arrow : step.arrows()) {
                stones[40 * arrow.from().row() + arrow.from().column()] += arrow.label();
                stones[40 * arrow.to().row() + arrow.to().column()] -= arrow.label();
            }
            assertThat(stones).isEqualTo(grid.toArray());
        }
    }
}
