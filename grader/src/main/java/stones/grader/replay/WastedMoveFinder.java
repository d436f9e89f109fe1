package stones.grader.replay;

import java.util.Arrays;
import java.util.OptionalLong;
import stones.reference.Grid;
import stones.reference.MoveSink;
import stones.reference.flow.FlowSolver;

/**
 * Finds the first move after which the optimum is out of reach. Moves made plus moves still needed never falls, so a
 * binary search finds where it first rises. Only one block of moves is kept: the block in which that happens.
 */
public final class WastedMoveFinder implements MoveSink {
    public static final int MAX_CELLS = 10_000;

    private final int blockMoves;
    private final long optimum;

    /** The position before the block, which so many moves reached without waste. */
    private Grid start;

    private long before;

    /** The cells of each move, two to an int. */
    private int[] block = new int[16];

    private int size;
    private boolean wasteIsInBlock;

    public WastedMoveFinder(Grid grid, long optimum) {
        this(grid, optimum, 1 << 20);
    }

    WastedMoveFinder(Grid grid, long optimum, int blockMoves) {
        start = grid;
        this.optimum = optimum;
        this.blockMoves = blockMoves;
    }

    /** Takes legal moves only. */
    @Override
    public void move(int fromRow, int fromColumn, int toRow, int toColumn) {
        if (wasteIsInBlock) {
            return;
        }
        if (size == block.length) {
            block = Arrays.copyOf(block, 2 * size);
        }
        block[size++] = (fromRow * start.columns() + fromColumn) * MAX_CELLS + toRow * start.columns() + toColumn;
        if (before + size > optimum || (size == blockMoves && !isOnCourse(size))) {
            wasteIsInBlock = true;
        } else if (size == blockMoves) {
            start = positionAfter(size);
            before += size;
            size = 0;
        }
    }

    /** Counted from 1. Empty if every move so far is part of an optimal sequence. */
    public OptionalLong find() {
        if (!wasteIsInBlock && isOnCourse(size)) {
            return OptionalLong.empty();
        }
        int good = 0;
        int bad = size;
        while (bad - good > 1) {
            int middle = (good + bad) >>> 1;
            if (isOnCourse(middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return OptionalLong.of(before + bad);
    }

    private boolean isOnCourse(int moves) {
        return before + moves + FlowSolver.solve(positionAfter(moves)).optimum() == optimum;
    }

    private Grid positionAfter(int moves) {
        int[] stones = start.toArray();
        for (int i = 0; i < moves; i++) {
            stones[block[i] / MAX_CELLS]--;
            stones[block[i] % MAX_CELLS]++;
        }
        return new Grid(start.rows(), start.columns(), stones);
    }
}
