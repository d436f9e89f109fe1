package stones.reference.flow;

/**
 * Cuts a grid into tiles of 64 cells, so that any set of a tile's cells is one {@code long}, with a bit for each in
 * reading order. A tile is 8 x 8, or longer and narrower on a thin grid. Cell {@code 64 * tile + bit} is that bit's.
 *
 * <p>Tile 0 has no cells, and stands for all that lies outside the grid.
 */
final class Tiles {
    // A direction's opposite differs from it in the lowest bit.
    static final int RIGHT = 0;
    static final int LEFT = 1;
    static final int DOWN = 2;
    static final int UP = 3;
    static final int DIRECTIONS = 4;

    final int count;

    /** The cells that each tile has. Those at the grid's right and lower border may have fewer than 64. */
    final long[] cells;

    private final int width;
    private final int height;
    private final int tilesPerRow;
    private final long firstColumn;
    private final long lastColumn;

    /** By tile and direction. */
    private final int[] nextTile;

    /** By direction and bit, how far the neighbouring cell's number is from this one's. */
    private final int[] cellStep = new int[DIRECTIONS * Long.SIZE];

    Tiles(int rows, int columns) {
        int shorterSide = Math.min(8, Integer.highestOneBit(2 * Math.min(rows, columns) - 1));
        width = rows >= columns ? shorterSide : Long.SIZE / shorterSide;
        height = Long.SIZE / width;
        tilesPerRow = (columns + width - 1) / width;
        count = 1 + (rows + height - 1) / height * tilesPerRow;
        // Dividing all ones by one row of ones leaves a bit at the start of each row.
        firstColumn = Long.divideUnsigned(-1, lowest(width));
        lastColumn = firstColumn << (width - 1);
        cells = new long[count];
        nextTile = new int[DIRECTIONS * count];
        for (int tile = 1; tile < count; tile++) {
            int columnsLeft = columns - (tile - 1) % tilesPerRow * width;
            int rowsLeft = rows - (tile - 1) / tilesPerRow * height;
            cells[tile] =
                    (firstColumn * lowest(Math.min(width, columnsLeft))) & lowest(Math.min(height, rowsLeft) * width);
            if (columnsLeft > width) {
                join(tile, RIGHT, tile + 1);
            }
            if (rowsLeft > height) {
                join(tile, DOWN, tile + tilesPerRow);
            }
        }
        for (int bit = 0; bit < Long.SIZE; bit++) {
            int toRight = (lastColumn >>> bit & 1) == 0 ? 1 : Long.SIZE - (width - 1);
            int toBelow = bit + width < Long.SIZE ? width : Long.SIZE * tilesPerRow - (Long.SIZE - width);
            setSteps(bit, RIGHT, toRight);
            setSteps(bit, DOWN, toBelow);
        }
    }

    private static long lowest(int bits) {
        return -1L >>> (Long.SIZE - bits);
    }

    private void join(int tile, int direction, int next) {
        nextTile[DIRECTIONS * tile + direction] = next;
        nextTile[DIRECTIONS * next + opposite(direction)] = tile;
    }

    private void setSteps(int bit, int direction, int step) {
        cellStep[Long.SIZE * direction + bit] = step;
        cellStep[Long.SIZE * opposite(direction) + (bit + step) % Long.SIZE] = -step;
    }

    static int opposite(int direction) {
        return direction ^ 1;
    }

    static int tileOf(int cell) {
        return cell >> 6;
    }

    /** The set that holds only this cell. A shift uses only the lowest six bits of its count. */
    static long bitOf(int cell) {
        return 1L << cell;
    }

    /** The first cell in a set that is not empty. */
    static int first(int tile, long set) {
        return Long.SIZE * tile + Long.numberOfTrailingZeros(set);
    }

    int firstInRow(int row) {
        return Long.SIZE * (1 + row / height * tilesPerRow) + row % height * width;
    }

    int nextTile(int tile, int direction) {
        return nextTile[DIRECTIONS * tile + direction];
    }

    /** Beyond the grid's border, the result means nothing. */
    int neighbour(int cell, int direction) {
        return cell + cellStep[Long.SIZE * direction + (cell & 63)];
    }

    /** The tile's cells whose neighbour in this direction is in a set, which has one entry for each tile. */
    long facing(int tile, int direction, long[] set) {
        return facingWithin(direction, set[tile]) | facingAcross(direction, set[nextTile(tile, direction)]);
    }

    /** The cells whose neighbour in this direction is one of these, in the same tile. */
    long facingWithin(int direction, long set) {
        // A row of 64 is shifted in two steps, since a shift by 64 would do nothing.
        return switch (direction) {
            case RIGHT -> (set & ~firstColumn) >>> 1;
            case LEFT -> (set & ~lastColumn) << 1;
            case DOWN -> set >>> 1 >>> (width - 1);
            default -> set << 1 << (width - 1);
        };
    }

    /** The cells whose neighbour in this direction is one of these, in the next tile. */
    long facingAcross(int direction, long set) {
        return switch (direction) {
            case RIGHT -> (set & firstColumn) << (width - 1);
            case LEFT -> (set & lastColumn) >>> (width - 1);
            case DOWN -> set << (Long.SIZE - width);
            default -> set >>> (Long.SIZE - width);
        };
    }
}
