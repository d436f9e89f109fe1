package stones.web.suite.learn;

import java.util.Arrays;
import java.util.List;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.Pairing;
import stones.reference.Size;

/**
 * One picture of a method at work.
 *
 * @param cells the number in each cell, in reading order
 * @param heights empty unless the method has them
 * @param path the cells that are outlined
 */
public record Step(
        String text, Size size, List<Shown> cells, List<Integer> heights, List<Arrow> arrows, List<Cell> path) {
    /** A cell's label, and how many stones it has too many, or too few if negative. */
    public record Shown(String label, int excess) {}

    /** The label is a distance, or a number of stones. */
    public record Arrow(Cell from, Cell to, int label) {}

    static Step of(String text, Grid grid, List<Arrow> arrows) {
        List<Shown> cells = Arrays.stream(grid.toArray())
                .mapToObj(stones -> new Shown(String.valueOf(stones), stones - 1))
                .toList();
        return new Step(text, grid.size(), cells, List.of(), arrows, List.of());
    }

    Step along(List<Cell> outlined) {
        return new Step(text, size, cells, heights, arrows, outlined);
    }

    static Step of(String text, Grid grid, Pairing pairing) {
        return of(
                text,
                grid,
                pairing.pairs().stream()
                        .map(pair -> new Arrow(pair.stone(), pair.empty(), pair.distance()))
                        .toList());
    }
}
