package stones.reference;

import java.util.ArrayList;
import java.util.List;

/** Enumerates grids. */
public final class Grids {
    private Grids() {}

    /** Every grid of a size: C(2n - 1, n) of them for n cells, which is 24,310 for nine. */
    public static List<Grid> all(Size size) {
        List<Grid> grids = new ArrayList<>();
        int cells = (int) size.cells();
        distribute(size, new int[cells], 0, cells, grids);
        return grids;
    }

    private static void distribute(Size size, int[] stones, int cell, int left, List<Grid> grids) {
        if (cell == stones.length - 1) {
            stones[cell] = left;
            grids.add(new Grid(size.rows(), size.columns(), stones));
            return;
        }
        for (int here = 0; here <= left; here++) {
            stones[cell] = here;
            distribute(size, stones, cell + 1, left - here, grids);
        }
    }
}
