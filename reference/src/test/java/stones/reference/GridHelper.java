package stones.reference;

import java.util.Arrays;
import java.util.Random;

/** Makes grids for the solvers' tests. */
public final class GridHelper {
    private GridHelper() {}

    /** From evenly scattered to a single pile. */
    public static Grid randomGrid(Random random, int rows, int columns) {
        int[] stones = new int[rows * columns];
        int[] piles = random.ints(random.nextBoolean() ? 4L * stones.length : 1 + random.nextInt(9), 0, stones.length)
                .toArray();
        for (int stone = 0; stone < stones.length; stone++) {
            stones[piles[random.nextInt(piles.length)]]++;
        }
        return new Grid(rows, columns, stones);
    }

    public static Grid transposed(Grid grid) {
        int[] stones = new int[grid.cells()];
        Arrays.setAll(stones, cell -> grid.stones(cell % grid.rows(), cell / grid.rows()));
        return new Grid(grid.columns(), grid.rows(), stones);
    }
}
