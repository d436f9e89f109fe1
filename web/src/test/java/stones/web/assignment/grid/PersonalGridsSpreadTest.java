package stones.web.assignment.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import stones.testcases.Case;
import stones.testcases.Parallel;
import stones.testcases.Progress;
import stones.testcases.generate.Family;

/** Personal grids have different answers and about the same difficulty. */
class PersonalGridsSpreadTest {
    /** The expected values are those of release 1.1.0, whose stored seeds must go on giving the same grids. */
    @Test
    void aSeedKeepsItsGridsWithAndWithoutHelpers() {
        PersonalGrids recipe = new PersonalGrids(Family.SCATTER, 20, 30, 40, "seed", 560, 700);
        for (Parallel parallel : List.of(Parallel.alone(), new Parallel(Progress.NONE, Parallel.Room.ALWAYS))) {
            List<Case> cases = recipe.drawFor(7, parallel);
            assertThat(cases).extracting(Case::optimum).startsWith(684L, 714L, 588L, 612L);
            List<String> all = cases.stream()
                    .map(each -> each.name() + each.grid() + each.optimum())
                    .toList();
            assertThat(all.toString().hashCode()).isEqualTo(-1016167385);
        }
    }

    @Test
    void optimaAreSpreadAndTheirTotalsAreClose() {
        PersonalGrids recipe = new PersonalGrids(Family.SCATTER, 8, 8, 5, "a fixed seed", 33, 58);
        List<List<Long>> students = LongStream.range(0, 100)
                .mapToObj(student -> recipe.drawFor(student, Parallel.alone()).stream()
                        .map(Case::optimum)
                        .toList())
                .toList();
        Map<Long, Long> firstCase =
                students.stream().collect(Collectors.groupingBy(optima -> optima.get(0), Collectors.counting()));
        assertThat(Collections.max(firstCase.values())).isLessThanOrEqualTo(10);
        assertThat(students.stream()
                        .map(optima -> optima.stream().mapToLong(each -> each).sum()))
                .allMatch(total -> Math.abs(total - 227) < 20);
    }
}
