package stones.web.report.similarity;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.answer.Expect;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.testcases.Parallel;
import stones.testcases.generate.Family;
import stones.web.assignment.grid.PersonalGrids;

/** Honest classes are not accused, and copiers are caught or the page says why not. -Dclasses=N is the long run. */
class SimulationTest {
    private static final int CLASSES = Integer.getInteger("classes", 100);

    /** Of the classes with one copier. */
    private record Copiers(int caught, int tooSmall, int missedInSilence, int wronglyNamed) {}

    private final Random random = new Random(1);
    private PersonalGrids recipe;
    private List<List<Solution>> pool;

    @ParameterizedTest(name = "{3} {0} of {1} x {1}")
    @CsvSource(textBlock = """
            TRAPS,   3,  3,  6,  5, true
            PILES,   4, 18, 28, 10, true
            TRAPS,   6, 20, 32,  5, true
            TRAPS,   6, 20, 32,  8, false
            PILES,   6, 53, 79,  5, false
            SCATTER, 8, 33, 58,  5, false
            """)
    void simulate(Family family, int side, long lowest, long highest, int count, boolean inQuickRun) {
        assumeTrue(inQuickRun || System.getProperty("classes") != null);
        recipe = new PersonalGrids(family, side, side, count, "simulation", lowest, highest);
        pool = IntStream.range(0, 300 + CLASSES / 2)
                .mapToObj(student -> recipe.drawFor(student, Parallel.alone()).stream()
                        .map(drawn -> FlowSolver.solve(drawn.grid()))
                        .toList())
                .toList();
        SoftAssertions all = new SoftAssertions();
        for (Expect expect : List.of(Expect.COUNT, Expect.SEQUENCE)) {
            for (int students : List.of(30, 300)) {
                // Moves are slow to replay, above all on larger grids.
                int honest = expect == Expect.COUNT ? CLASSES : Math.max(1, CLASSES / (side == 3 ? 5 : 20));
                int accused = honestClassesWithAPair(honest, students, expect);
                int withCopier = Math.min(honest, 200);
                Copiers copiers = copiers(withCopier, students, expect);
                String row = "%d %s of %s, %s, %d students: a pair in %d of %d honest classes; of %d with a copier, %s"
                        .formatted(
                                count,
                                family.id(),
                                recipe.size(),
                                expect.id(),
                                students,
                                accused,
                                honest,
                                withCopier,
                                copiers);
                System.out.println(row);
                // Under 1%. A run of up to 100 classes cannot show that, and may have one such class by chance.
                all.assertThat(accused).as(row).isLessThanOrEqualTo(Math.max(1, (honest - 1) / 100));
                all.assertThat(copiers.missedInSilence).as(row).isLessThanOrEqualTo(withCopier / 10);
            }
        }
        all.assertAll();
    }

    /** In every other class all students make the same slip. */
    private int honestClassesWithAPair(int classes, int students, Expect expect) {
        List<Slip> slips = Slip.possibleFor(expect);
        int accused = 0;
        for (int i = 0; i < classes; i++) {
            SimulatedClass honest = new SimulatedClass(recipe, pool, students, expect, random);
            if (i % 2 == 0) {
                Slip slip = slips.get(i / 2 % slips.size());
                IntStream.range(0, students).forEach(student -> honest.slip(student, slip));
            } else {
                honest.workAsUsual(0);
            }
            accused += honest.listed().isEmpty() ? 0 : 1;
        }
        return accused;
    }

    private Copiers copiers(int classes, int students, Expect expect) {
        int caught = 0;
        int tooSmall = 0;
        int missedInSilence = 0;
        int wronglyNamed = 0;
        for (int i = 0; i < classes; i++) {
            SimulatedClass simulated = new SimulatedClass(recipe, pool, students, expect, random);
            simulated.copy(0, 1);
            simulated.workAsUsual(1);
            List<Match> listed = simulated.listed();
            long right = listed.stream()
                    .filter(match -> match.student() == 0 && match.classmate() == 1)
                    .count();
            boolean said = simulated.isSaidToBeTooSmall();
            caught += right > 0 ? 1 : 0;
            tooSmall += said ? 1 : 0;
            missedInSilence += right == 0 && !said ? 1 : 0;
            wronglyNamed += right < listed.size() ? 1 : 0;
        }
        return new Copiers(caught, tooSmall, missedInSilence, wronglyNamed);
    }
}
