package stones.reference;

/** One stone carried from one cell to another. The simulator decides whether that is legal. */
public record Move(Cell from, Cell to) {
    public static Move of(int fromRow, int fromColumn, int toRow, int toColumn) {
        return new Move(new Cell(fromRow, fromColumn), new Cell(toRow, toColumn));
    }
}
