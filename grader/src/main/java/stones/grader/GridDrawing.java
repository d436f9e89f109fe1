package stones.grader;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import stones.reference.Grid;

/** Draws a grid for a terminal. */
public final class GridDrawing {
    private static final int MAX_SIDE = 30;

    private GridDrawing() {}

    /** Returns indented lines, each with its line end. */
    public static String of(Grid grid) {
        if (grid.rows() > MAX_SIDE || grid.columns() > MAX_SIDE) {
            return "    A grid of " + grid.size() + ", which is too large to draw.\n";
        }
        int width = String.valueOf(Arrays.stream(grid.toArray()).max().orElseThrow())
                .length();
        return Arrays.stream(grid.toMatrix())
                .map(row -> Arrays.stream(row)
                        .mapToObj(String::valueOf)
                        .map(stones -> " ".repeat(width - stones.length()) + stones)
                        .collect(joining(" ", "    ", "\n")))
                .collect(joining());
    }
}
