package stones.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import stones.reference.Grid;
import stones.reference.Size;
import stones.testcases.generate.Family;

/** Kinds of grid that are hard for a solver that starts from a coarser grid. */
enum SlowFamily {
    /** A {@code scatter} with its cells sorted in reading order. */
    SORTED,
    /** Stones in proportion to a cell's place in reading order. */
    RAMP,
    /** A hundred equal piles at random cells. */
    EQUAL_PILES,
    /** As {@code stones generate} makes them. */
    PILES,
    /** A {@code scatter} that is 2% denser at the end than at the start of each row. */
    DRIFT,
    /** Two stones where {@code row xor column} has an odd number of one bits, so that coarser grids look solved. */
    THUE,
    /** Stones out of place within pairs of cells, and a few far away. Coarser grids show only those few. */
    PAIRS,
    /** A solved grid in which a third of the stones were carried up to 1, 2, 4 or 16 rows and columns away. */
    CARRIED_1,
    CARRIED_2,
    CARRIED_4,
    CARRIED_16;

    private static final int EQUAL_PILE_COUNT = 100;
    private static final double DRIFT_EXCESS = 0.02;

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Grid one(Size size, long seed) {
        Random random = new Random(seed);
        int cells = (int) size.cells();
        int[] stones = switch (this) {
            case SORTED ->
                Arrays.stream(Family.SCATTER.one(size, seed).toArray()).sorted().toArray();
            case RAMP -> ramp(cells);
            case EQUAL_PILES -> equalPiles(cells, random);
            case PILES -> Family.PILES.one(size, seed).toArray();
            case DRIFT -> drift(cells, size.columns(), random);
            case THUE -> thue(cells, size.columns());
            case PAIRS -> pairs(cells, Math.min(size.rows(), size.columns()) / 8, random);
            case CARRIED_1 -> carried(size, 1, random);
            case CARRIED_2 -> carried(size, 2, random);
            case CARRIED_4 -> carried(size, 4, random);
            case CARRIED_16 -> carried(size, 16, random);
        };
        return new Grid(size.rows(), size.columns(), stones);
    }

    private static int[] ramp(int cells) {
        int[] stones = new int[cells];
        Arrays.setAll(stones, cell -> (int) ((cell + 1L) * (cell + 1L) / cells - (long) cell * cell / cells));
        return stones;
    }

    private static int[] equalPiles(int cells, Random random) {
        int[] stones = new int[cells];
        for (int pile = 0; pile < EQUAL_PILE_COUNT; pile++) {
            stones[random.nextInt(cells)] += (cells + pile) / EQUAL_PILE_COUNT;
        }
        return stones;
    }

    private static int[] drift(int cells, int columns, Random random) {
        int[] stones = new int[cells];
        int placed = 0;
        while (placed < cells) {
            int cell = random.nextInt(cells);
            if (random.nextDouble(1 + DRIFT_EXCESS) < 1 + DRIFT_EXCESS * (cell % columns) / columns) {
                stones[cell]++;
                placed++;
            }
        }
        return stones;
    }

    private static int[] thue(int cells, int columns) {
        int[] stones = new int[cells];
        Arrays.setAll(stones, cell -> 2 * (Integer.bitCount((cell / columns) ^ (cell % columns)) % 2));
        // The pattern can be a stone off where both sides are odd. The last cell then holds 0 or 2, and makes up for
        // it.
        stones[cells - 1] += cells - Arrays.stream(stones).sum();
        return stones;
    }

    private static int[] carried(Size size, int reach, Random random) {
        int[] stones = new int[(int) size.cells()];
        for (int cell = 0; cell < stones.length; cell++) {
            int distance = random.nextInt(3) == 0 ? reach : 0;
            int row = within(distance, cell / size.columns(), size.rows(), random);
            stones[row * size.columns() + within(distance, cell % size.columns(), size.columns(), random)]++;
        }
        return stones;
    }

    private static int within(int distance, int place, int length, Random random) {
        return random.nextInt(Math.max(0, place - distance), Math.min(length, place + distance + 1));
    }

    private static int[] pairs(int cells, int farStones, Random random) {
        int[] stones = new int[cells];
        Arrays.fill(stones, 1);
        for (int cell = 0; cell + 1 < cells; cell += 2) {
            stones[cell] = random.nextInt(3);
            stones[cell + 1] = 2 - stones[cell];
        }
        for (int stone = 0; stone < farStones; stone++) {
            int from = random.nextInt(cells / 10);
            stones[cells - 1 - random.nextInt(cells / 10)] += stones[from];
            stones[from] = 0;
        }
        return stones;
    }
}
