package stones.grader.replay;

import java.util.Arrays;
import java.util.OptionalLong;
import stones.reference.Grid;
import stones.reference.MoveSink;
import stones.reference.flow.FlowSolver;

/**
 * Finds the first move after which the optimum is out of reach. The sum of moves made and moves still needed never
 * falls, so a binary search finds where it first rises. To bound memory, only the block of moves in which it rises is
 * kept.
 */
public final class WastedMoveFinder implements MoveSink {
    public static final int MAX_CELLS = 10_000;

    private final int blockMoves;
    private final long optimum;

    /** The position before the block. It was reached in {@code movesBeforeBlock} moves, none of them wasted. */
    private Grid start;

    private long movesBeforeBlock;

    /** Each int holds one move's two cell indexes. */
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
        if (movesBeforeBlock + size > optimum || (size == blockMoves && !isStillOptimal(size))) {
            wasteIsInBlock = true;
        } else if (size == blockMoves) {
            start = positionAfter(size);
            movesBeforeBlock += size;
            size = 0;
        }
    }

    /** Returns the move's number, counted from 1, or nothing if every move so far is part of an optimal sequence. */
    public OptionalLong find() {
        if (!wasteIsInBlock && isStillOptimal(size)) {
            return OptionalLong.empty();
        }
        int good = 0;
        int bad = size;
        while (bad - good > 1) {
            int middle = (good + bad) >>> 1;
            if (isStillOptimal(middle)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return OptionalLong.of(movesBeforeBlock + bad);
    }

    private boolean isStillOptimal(int moves) {
        return movesBeforeBlock + moves + FlowSolver.solve(positionAfter(moves)).optimum() == optimum;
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
