package stones.reference.flow;

/** A first-in, first-out queue that holds each tile at most once. */
final class TileQueue {
    private final int[] tiles;

    /** 1 for each tile that is in the queue. */
    private final byte[] queued;

    private int head;
    private int tail;

    TileQueue(int tileCount) {
        // The length is a power of two, so that a mask wraps the indices, and one slot is always free.
        tiles = new int[2 * Integer.highestOneBit(tileCount)];
        queued = new byte[tileCount];
    }

    int size() {
        return tail - head;
    }

    boolean isEmpty() {
        return head == tail;
    }

    void clear() {
        while (!isEmpty()) {
            remove();
        }
    }

    /** Adds the tile unless this set of its cells is empty. It does not branch, since the processor cannot predict that. */
    void addIfAny(int tile, long cells) {
        int added = Long.signum(cells) & 1 & ~queued[tile];
        tiles[tail & (tiles.length - 1)] = tile;
        tail += added;
        queued[tile] = (byte) (queued[tile] | added);
    }

    int remove() {
        int tile = tiles[head++ & (tiles.length - 1)];
        queued[tile] = 0;
        return tile;
    }
}
