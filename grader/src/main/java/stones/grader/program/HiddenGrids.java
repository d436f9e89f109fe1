package stones.grader.program;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import stones.grader.program.ProgramRules.Draw;
import stones.grader.program.ProgramRules.GroupRules;
import stones.reference.flow.FlowSolver;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.testcases.generate.Family;
import stones.testcases.report.Strength;

/**
 * The grids of some {@link ProgramRules}. They are drawn once and kept, so that no later release judges on other grids.
 *
 * @param seed a secret
 * @param suites copies of the groups' suites, by their names
 * @param drawn by the name of their group
 */
public record HiddenGrids(long seed, Map<String, List<Case>> suites, Map<String, List<Case>> drawn) {
    private static final int MAX_CELLS = 250_000;
    private static final int MAX_CASES = 3000;

    /** A size at which some wrong approach is nearly always right would be drawn for ever. */
    private static final int DRAWS = 20;

    /** The solver calls the checkpoint, which can stop it by throwing. */
    public static HiddenGrids draw(
            ProgramRules rules, long seed, Function<String, List<Case>> suiteNamed, Runnable checkpoint) {
        HiddenGrids grids = new HiddenGrids(seed, new LinkedHashMap<>(), new LinkedHashMap<>());
        long cells = 0;
        long cases = 0;
        for (GroupRules group : rules.groups()) {
            List<Case> copied =
                    group.suite() == null ? List.of() : grids.suites.computeIfAbsent(group.suite(), suiteNamed);
            Draw draw = group.grids();
            cells += copied.stream().mapToLong(each -> each.grid().cells()).sum()
                    + (draw == null ? 0 : draw.count() * draw.size().cells());
            cases += copied.size() + (draw == null ? 0 : draw.count());
            if (cells > MAX_CELLS || cases > MAX_CASES) {
                throw new BadInputException("The groups may have up to " + Words.count(MAX_CASES, "grid") + " and "
                        + Words.count(MAX_CELLS, "cell") + " together, and " + group.name() + " passes that.");
            }
            if (draw != null) {
                grids.drawn.put(
                        group.name(), draw(draw, new Random(seed + group.name().hashCode()), checkpoint));
            }
        }
        return grids;
    }

    /** Draws again for as long as a known wrong approach is right on every grid. */
    private static List<Case> draw(Draw draw, Random seeds, Runnable checkpoint) {
        Family family = Family.named(draw.family());
        if (family == Family.ALL) {
            throw new BadInputException("The family all is public, so it cannot give hidden grids. Choose another.");
        }
        // On 3 x 3, some ways to break ties are right on nearly every trap. The suite @classic catches those.
        boolean canCatchAll = family == Family.TRAPS && draw.size().cells() > 9;
        for (int tries = 1; ; tries++) {
            List<Case> cases = family.grids(draw.size(), draw.count(), seeds.nextLong(), draw.emptyCells()).stream()
                    .map(grid -> new Case(
                            "hidden",
                            "hidden",
                            grid,
                            FlowSolver.solve(grid, checkpoint).optimum()))
                    .toList();
            checkpoint.run();
            if (!canCatchAll || tries == DRAWS || Strength.uncaught(cases).isEmpty()) {
                return cases;
            }
        }
    }

    public List<Group> groups(ProgramRules rules) {
        return rules.groups().stream()
                .map(group -> new Group(
                        group.name(),
                        group.seconds().doubleValue(),
                        Stream.concat(
                                        group.suite() == null
                                                ? Stream.empty()
                                                : requireNonNull(suites.get(group.suite())).stream(),
                                        drawn.getOrDefault(group.name(), List.of()).stream())
                                .toList()))
                .toList();
    }
}
