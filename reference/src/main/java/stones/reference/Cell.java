package stones.reference;

/** A place on a grid, counted from 0, with (0,0) top left. */
public record Cell(int row, int column) {
    public int distanceTo(Cell other) {
        return Math.abs(row - other.row) + Math.abs(column - other.column);
    }

    @Override
    public String toString() {
        return "(" + row + "," + column + ")";
    }
}
