package stones.reference.flow;

/** A first-in, first-out queue of cells, without boxing. */
final class CellQueue {
    private final int[] cells;
    private int head;
    private int tail;

    CellQueue(int capacity) {
        // The length is a power of two, so that a mask wraps the indices.
        cells = new int[2 * Integer.highestOneBit(capacity)];
    }

    boolean isEmpty() {
        return head == tail;
    }

    void clear() {
        head = 0;
        tail = 0;
    }

    void add(int cell) {
        cells[tail++ & (cells.length - 1)] = cell;
    }

    int peek() {
        return cells[head & (cells.length - 1)];
    }

    int remove() {
        return cells[head++ & (cells.length - 1)];
    }
}
