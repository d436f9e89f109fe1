package stones.bench;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.reference.Size;

/** Random changes to a grid, with which a search looks for the solver's slowest. */
final class Mutations {
    private Mutations() {}

    /** Changes a random rectangle. Its stones are sorted, gathered, scattered, or replaced by those of a slow family. */
    static Grid of(Grid grid, Random random) {
        int top = random.nextInt(grid.rows());
        int left = random.nextInt(grid.columns());
        Size size = new Size(1 + random.nextInt(grid.rows()), 1 + random.nextInt(grid.columns()));
        // The rectangle wraps around, so that the border is changed as often as the middle.
        int[] cells = IntStream.range(0, (int) size.cells())
                .map(i -> (top + i / size.columns()) % grid.rows() * grid.columns()
                        + (left + i % size.columns()) % grid.columns())
                .toArray();
        int[] stones = grid.toArray();
        int[] inside = changed(Arrays.stream(cells).map(grid::stones).toArray(), size, random);
        for (int i = 0; i < cells.length; i++) {
            stones[cells[i]] = inside[i];
        }
        return new Grid(grid.rows(), grid.columns(), stones);
    }

    private static int[] changed(int[] stones, Size size, Random random) {
        int total = Arrays.stream(stones).sum();
        int[] changed = new int[stones.length];
        switch (random.nextInt(6)) {
            case 0 -> changed = Arrays.stream(stones).sorted().toArray();
            case 1 -> changed[random.nextInt(stones.length)] = total;
            case 2 -> adjust(changed, total, random);
            default -> {
                SlowFamily[] families = SlowFamily.values();
                changed = families[random.nextInt(families.length)]
                        .one(size, random.nextLong())
                        .toArray();
                adjust(changed, total - changed.length, random);
            }
        }
        return changed;
    }

    /** Adds so many stones at random, or takes them away if the number is negative. */
    private static void adjust(int[] stones, int more, Random random) {
        int left = Math.abs(more);
        while (left > 0) {
            int cell = random.nextInt(stones.length);
            int moved = more > 0 ? 1 : Math.min(left, (stones[cell] + 1) / 2);
            stones[cell] += Integer.signum(more) * moved;
            left -= moved;
        }
    }
}
