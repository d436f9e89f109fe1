package stones.reference;

/** The shape of a grid. */
public record Size(int rows, int columns) {
    public long cells() {
        return (long) rows * columns;
    }

    @Override
    public String toString() {
        return rows + " x " + columns;
    }
}
