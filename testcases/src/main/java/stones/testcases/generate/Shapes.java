package stones.testcases.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.Size;

/** Places the stones for each family of grids. */
final class Shapes {
    private static final int CLOUDS = 5;

    private Shapes() {}

    static Grid scatter(Size size, Random random) {
        return distribute(size, () -> random.nextInt((int) size.cells()));
    }

    /** Takes the four corners in turn. */
    static Grid corner(Size size, int index) {
        int row = index / 2 % 2 * (size.rows() - 1);
        int column = index % 2 * (size.columns() - 1);
        return distribute(size, () -> row * size.columns() + column);
    }

    static Grid piles(Size size, Random random) {
        int[] piles = places(size, (int) Math.round(Math.sqrt((double) size.cells())), random);
        return distribute(size, () -> piles[random.nextInt(piles.length)]);
    }

    /** The twos are on the left and on the right in turn. An odd middle column holds ones. */
    static Grid half(Size size, int index) {
        int[] stones = new int[(int) size.cells()];
        int side = index % 2 == 0 ? 1 : -1;
        Arrays.setAll(stones, cell -> 1 + side * Integer.signum(size.columns() - 1 - 2 * (cell % size.columns())));
        return new Grid(size.rows(), size.columns(), stones);
    }

    static Grid blobs(Size size, Random random) {
        int[] centres = places(size, CLOUDS, random);
        return distribute(size, () -> {
            int centre = centres[random.nextInt(CLOUDS)];
            return near(centre / size.columns(), size.rows(), random) * size.columns()
                    + near(centre % size.columns(), size.columns(), random);
        });
    }

    /** Fills random empty cells from random piles, or puts random cells' stones on others, until so many cells are empty. */
    static Grid withEmptyCells(Grid grid, int wanted, Random random) {
        int[] stones = grid.toArray();
        List<Cell> spare = new ArrayList<>(grid.spareStones());
        List<Cell> empty = new ArrayList<>(grid.emptyCells());
        List<Integer> taken = new ArrayList<>(IntStream.range(0, stones.length)
                .filter(cell -> stones[cell] > 0)
                .boxed()
                .toList());
        Stream.of(spare, empty, taken).forEach(cells -> Collections.shuffle(cells, random));
        for (int i = wanted; i < empty.size(); i++) {
            stones[spare.get(i).row() * grid.columns() + spare.get(i).column()]--;
            stones[empty.get(i).row() * grid.columns() + empty.get(i).column()]++;
        }
        for (int i = empty.size(); i < wanted; i++) {
            int cleared = taken.remove(taken.size() - 1);
            stones[taken.get(random.nextInt(taken.size()))] += stones[cleared];
            stones[cleared] = 0;
        }
        return new Grid(grid.rows(), grid.columns(), stones);
    }

    /** Normally distributed, with a deviation of a tenth of the side. */
    private static int near(int centre, int length, Random random) {
        while (true) {
            long place = Math.round(centre + random.nextGaussian() * Math.max(0.5, length / 10.0));
            if (place >= 0 && place < length) {
                return (int) place;
            }
        }
    }

    private static int[] places(Size size, int count, Random random) {
        int[] places = new int[count];
        for (int i = 0; i < count; i++) {
            places[i] = random.nextInt((int) size.cells());
        }
        return places;
    }

    private static Grid distribute(Size size, IntSupplier cell) {
        int[] stones = new int[(int) size.cells()];
        for (int stone = 0; stone < stones.length; stone++) {
            stones[cell.getAsInt()]++;
        }
        return new Grid(size.rows(), size.columns(), stones);
    }
}
