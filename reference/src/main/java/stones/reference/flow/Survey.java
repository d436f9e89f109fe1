package stones.reference.flow;

import java.util.Arrays;

/**
 * Searches outward from the deficits, and labels each cell with the steps that a stone needs from there. Where the
 * search is walled in while surplus lies beyond, it raises all the land outside by 2, which turns the walls into slopes.
 */
final class Survey {
    static final int UNREACHED = Integer.MAX_VALUE - 2;
    private static final int BORDER = UNREACHED + 1;

    final int[] label;

    /** The cells with a surplus, in the order reached. */
    final int[] surplus;

    int surplusCount;
    int reached;

    private final Terrain terrain;
    private final int[] queue;
    private int head;

    /** The cells, in the order of their labels, that have a side which blocked the search. */
    private int[] rim;

    private int rimCount;
    private int[] oldRim;

    Survey(Terrain terrain) {
        this.terrain = terrain;
        int cells = terrain.rows * terrain.columns;
        label = new int[terrain.excess.length];
        Arrays.fill(label, BORDER);
        surplus = new int[cells];
        queue = new int[cells];
        rim = new int[cells];
        oldRim = new int[cells];
    }

    /** Afterwards every surplus has a way to a deficit. False if no surplus is left. */
    boolean run() {
        int wanted = start();
        if (wanted == 0) {
            return false;
        }
        while (head < reached) {
            visit(queue[head++]);
        }
        while (surplusCount < wanted) {
            raiseAndSearchOn();
        }
        return true;
    }

    private int start() {
        int[] excess = terrain.excess;
        int wanted = 0;
        head = 0;
        reached = 0;
        rimCount = 0;
        surplusCount = 0;
        for (int row = 0; row < terrain.rows; row++) {
            int first = terrain.at(row, 0);
            for (int cell = first; cell < first + terrain.columns; cell++) {
                label[cell] = UNREACHED;
                if (excess[cell] < 0) {
                    reach(cell, 0);
                }
                wanted += -excess[cell] >>> 31;
            }
        }
        return wanted;
    }

    private void raiseAndSearchOn() {
        int[] seeds = rim;
        int seedCount = 0;
        for (int i = 0; i < rimCount; i++) {
            if (turnWalls(seeds[i])) {
                seeds[seedCount++] = seeds[i];
            }
        }
        rim = oldRim;
        oldRim = seeds;
        rimCount = 0;
        // Merging the seeds with the queue keeps the search in the order of the labels.
        int seed = 0;
        while (seed < seedCount || head < reached) {
            boolean takeSeed = seed < seedCount && (head == reached || label[seeds[seed]] <= label[queue[head]]);
            visit(takeSeed ? seeds[seed++] : queue[head++]);
        }
    }

    /** Makes each side toward an unreached neighbour fall toward this cell. Such a side carries no flow. */
    private boolean turnWalls(int cell) {
        int stride = terrain.stride;
        boolean turned = false;
        if (label[cell + 1] == UNREACHED) {
            terrain.right[cell] = -1;
            turned = true;
        }
        if (label[cell - 1] == UNREACHED) {
            terrain.right[cell - 1] = 1;
            turned = true;
        }
        if (label[cell + stride] == UNREACHED) {
            terrain.down[cell] = -1;
            turned = true;
        }
        if (label[cell - stride] == UNREACHED) {
            terrain.down[cell - stride] = 1;
            turned = true;
        }
        return turned;
    }

    private void visit(int cell) {
        int stride = terrain.stride;
        int steps = label[cell] + 1;
        boolean walled = enter(cell + 1, terrain.right[cell] != 1, steps);
        walled |= enter(cell - 1, terrain.right[cell - 1] != -1, steps);
        walled |= enter(cell + stride, terrain.down[cell] != 1, steps);
        walled |= enter(cell - stride, terrain.down[cell - stride] != -1, steps);
        if (walled) {
            rim[rimCount++] = cell;
        }
    }

    /** True if the neighbour is left unreached behind a wall. */
    private boolean enter(int neighbour, boolean open, int steps) {
        if (label[neighbour] != UNREACHED) {
            return false;
        }
        if (open) {
            reach(neighbour, steps);
        }
        return !open;
    }

    private void reach(int cell, int steps) {
        label[cell] = steps;
        queue[reached++] = cell;
        if (terrain.excess[cell] > 0) {
            surplus[surplusCount++] = cell;
        }
    }
}
