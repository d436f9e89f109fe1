package stones.reference.flow;

/** Estimates how far a problem's stones must travel, from the sums of ever larger square blocks. */
final class Imbalance {
    /** The side of the smallest blocks. A stone that must leave its block counts as travelling far. */
    private static final int BLOCK = 16;

    private Imbalance() {}

    /**
     * Whether nearly all stones stay close to where they are. That is so if, at each size of block, the moves between blocks
     * come to less than half a move for each stone that is out of place. A random grid needs about one.
     */
    static boolean isLocal(FlowState state) {
        Sums sums = new Sums(state.excess, state.at(0, 0), state.stride, state.rows, state.columns);
        long outOfPlace = sums.surplus();
        int side = BLOCK;
        for (sums = sums.inBlocks(BLOCK); sums.rows * sums.columns > 1; sums = sums.inBlocks(2)) {
            if (2L * side * sums.surplus() >= outOfPlace) {
                return false;
            }
            side *= 2;
        }
        // A grid of one block tells nothing.
        return side > BLOCK;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Sums(int[] excess, int first, int stride, int rows, int columns) {
        long surplus() {
            long stones = 0;
            for (int value : excess) {
                stones += Math.max(0, value);
            }
            return stones;
        }

        Sums inBlocks(int side) {
            int blockRows = (rows + side - 1) / side;
            int blockColumns = (columns + side - 1) / side;
            int[] sums = new int[blockRows * blockColumns];
            for (int row = 0; row < rows; row++) {
                for (int block = 0; block < blockColumns; block++) {
                    sums[row / side * blockColumns + block] +=
                            sum(row, block * side, Math.min(columns, (block + 1) * side));
                }
            }
            return new Sums(sums, 0, blockColumns, blockRows, blockColumns);
        }

        private int sum(int row, int fromColumn, int toColumn) {
            int sum = 0;
            for (int column = fromColumn; column < toColumn; column++) {
                sum += excess[first + row * stride + column];
            }
            return sum;
        }
    }
}
