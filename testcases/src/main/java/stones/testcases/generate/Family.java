package stones.testcases.generate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.testcases.BadInputException;
import stones.testcases.Limits;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.testcases.read.ParsedSuite;
import stones.testcases.read.UnsolvedCase;

/**
 * The kinds of grid that can be generated. {@link Random} is fully specified, so a seed gives the same grids on every
 * machine.
 */
public enum Family {
    SCATTER("each stone on a random cell"),
    CORNER("one pile in a corner"),
    PILES("a few random piles"),
    HALF("twos on one side, zeros on the other"),
    BLOBS("five clouds of stones"),
    TRAPS("grids on which the greedy approaches fail"),
    ALL("every grid of up to nine cells");

    private static final int MAX_CELLS_OF_ALL = 9;

    /** How often to draw again before accepting that a small size has no new grid left. */
    private static final int REDRAWS = 30;

    private final String description;

    Family(String description) {
        this.description = description;
    }

    public static Family named(String name) {
        return Arrays.stream(values())
                .filter(family -> family.id().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no family " + Words.quote(name) + ". Choose one of "
                        + Arrays.stream(values()).map(Family::id).collect(joining(", ")) + "."));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String description() {
        return description;
    }

    /** Named cases, ready to be solved. */
    public ParsedSuite generate(Size size, int count, long seed) {
        return generate(size, count, seed, id(), null);
    }

    /** The cases are named PREFIX-1, PREFIX-2 and so on. */
    public ParsedSuite generate(Size size, int count, long seed, String prefix, @Nullable Integer emptyCells) {
        if (!Names.isValid(prefix + "-" + Limits.CASES)) {
            throw new BadInputException(Words.quote(prefix)
                    + " cannot start a case's name. With its number, a name has " + Names.RULE + ".");
        }
        List<UnsolvedCase> unsolvedCases = new ArrayList<>();
        for (Grid grid : grids(size, count, seed, emptyCells)) {
            String name = prefix + "-" + (unsolvedCases.size() + 1);
            unsolvedCases.add(new UnsolvedCase(name, name, name, grid, "", "", 0, Map.of()));
        }
        return new ParsedSuite(
                id() + "-" + size.rows() + "x" + size.columns(), unsolvedCases, List.of(), List.of(), List.of());
    }

    /** The grids are distinct if the family has enough of them. {@code ALL} ignores the count and the seed. */
    public List<Grid> grids(Size size, int count, long seed) {
        return grids(size, count, seed, null);
    }

    /** Each has exactly so many empty cells, unless that number is null. */
    public List<Grid> grids(Size size, int count, long seed, @Nullable Integer emptyCells) {
        requireWithinLimits(size, count);
        if (emptyCells != null) {
            requirePossible(size, emptyCells);
        }
        if (this == ALL) {
            return Grids.all(size).stream()
                    .filter(grid -> emptyCells == null || grid.emptyCount() == emptyCells)
                    .toList();
        }
        // Random gives similar first values for neighbouring seeds, so the seed is scrambled first.
        Random random = new Random(Long.rotateLeft(seed * 0x9e3779b97f4a7c15L, 29) + id().hashCode());
        Set<Grid> seen = new HashSet<>();
        List<Grid> grids = new ArrayList<>();
        int redraws = this == CORNER || this == HALF ? 0 : REDRAWS;
        while (grids.size() < count) {
            Grid grid = draw(size, grids.size(), random, emptyCells);
            for (int i = 0; i < redraws && seen.contains(grid); i++) {
                grid = draw(size, grids.size(), random, emptyCells);
            }
            redraws = seen.add(grid) ? redraws : 0;
            grids.add(grid);
        }
        return grids;
    }

    /** One grid, drawn at random. */
    public Grid one(Size size, long seed) {
        List<Grid> grids = grids(size, 1, seed);
        return grids.get(Math.floorMod(seed, grids.size()));
    }

    private Grid draw(Size size, int index, Random random, @Nullable Integer emptyCells) {
        UnaryOperator<Grid> fitted =
                grid -> emptyCells == null ? grid : Shapes.withEmptyCells(grid, emptyCells, random);
        return switch (this) {
            case SCATTER, ALL -> fitted.apply(Shapes.scatter(size, random));
            case CORNER -> Shapes.corner(size, index);
            case PILES -> fitted.apply(Shapes.piles(size, random));
            case HALF -> Shapes.half(size, index);
            case BLOBS -> fitted.apply(Shapes.blobs(size, random));
            case TRAPS -> GreedyCounterexamples.draw(size, () -> fitted.apply(Shapes.scatter(size, random)));
        };
    }

    private void requirePossible(Size size, int emptyCells) {
        if (this == CORNER || this == HALF) {
            throw new BadInputException(
                    "In the family " + id() + ", the size decides the number of empty cells. Leave that number out.");
        }
        if (emptyCells < 0 || emptyCells >= size.cells()) {
            throw new BadInputException("A grid of " + size + " has from 0 to " + (size.cells() - 1)
                    + " empty cells, not " + emptyCells + ".");
        }
    }

    private void requireWithinLimits(Size size, int count) {
        if (size.rows() < 1 || size.columns() < 1 || size.cells() > Grid.MAX_CELLS) {
            throw new BadInputException(
                    "A grid has from 1 to " + Words.count(Grid.MAX_CELLS, "cell") + ", so it cannot be " + size + ".");
        }
        if (this == ALL && size.cells() > MAX_CELLS_OF_ALL) {
            throw new BadInputException("There are more than " + Words.number(Limits.CASES) + " grids of " + size
                    + ", the limit for a suite. The family all takes up to " + MAX_CELLS_OF_ALL + " cells.");
        }
        if (this != ALL && (count < 1 || count > Limits.CASES || count * size.cells() > Limits.CELLS)) {
            throw new BadInputException("A suite has from 1 to " + Words.count(Limits.CASES, "case") + " and up to "
                    + Words.count(Limits.CELLS, "cell") + ", so it cannot be " + count + " grids of " + size + ".");
        }
    }
}
