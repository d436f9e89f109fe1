package stones.reference;

import java.util.List;
import java.util.stream.IntStream;

/** Spare stones, each with the empty cell to which it goes. */
public record Pairing(List<Pair> pairs) {
    public record Pair(Cell stone, Cell empty) {
        public int distance() {
            return stone.distanceTo(empty);
        }
    }

    /** Pairs each stone with the empty cell at the same index. */
    public static Pairing of(List<Cell> stones, List<Cell> emptyCells) {
        return new Pairing(IntStream.range(0, stones.size())
                .mapToObj(i -> new Pair(stones.get(i), emptyCells.get(i)))
                .toList());
    }

    public int moves() {
        return pairs.stream().mapToInt(Pair::distance).sum();
    }
}
