package stones.reference;

/** Takes moves as primitives, because a sequence may be billions of moves long. */
@FunctionalInterface
public interface MoveSink {
    void move(int fromRow, int fromColumn, int toRow, int toColumn);
}
