package stones.grader.teach;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import stones.reference.Grid;
import stones.reference.proof.Solution;
import stones.testcases.Words;

/**
 * An optimal sequence and its proof, for the starting grid.
 *
 * @param moves as an answer's text; empty where there are more than a reply may hold
 * @param right the flow across each cell's right side, in reading order
 */
public record Lesson(
        long optimum,
        String moves,
        List<Integer> heights,
        List<Integer> right,
        List<Integer> down,
        String explanation) {
    public static Lesson of(Solution solution, int maxMoves) {
        Grid grid = solution.grid();
        long optimum = solution.optimum();
        StringBuilder moves = new StringBuilder();
        if (optimum <= maxMoves) {
            solution.moves((a, b, c, d) -> moves.append(a + " " + b + " " + c + " " + d + "\n"));
        }
        List<Integer> heights = perCell(grid, solution.certificate()::height);
        long end = heights.stream().mapToLong(height -> height).sum();
        String explanation = """
                Give each cell the height shown. Neighbours differ by 1, so one move lowers one stone by at most 1. \
                At the start, the heights of all the stones add up to %s. With one stone on each cell they add up to %s. \
                So the stones must drop by %s in all, and that takes at least %s. \
                The optimal solution only ever moves downhill, so it takes exactly that many.""".formatted(
                Words.number(end + optimum), Words.number(end), Words.number(optimum), Words.count(optimum, "move"));
        List<Integer> right = perCell(grid, solution.flow()::right);
        List<Integer> down = perCell(grid, solution.flow()::down);
        return new Lesson(optimum, moves.toString(), heights, right, down, explanation);
    }

    private static List<Integer> perCell(Grid grid, IntUnaryOperator value) {
        return IntStream.range(0, grid.cells()).map(value).boxed().toList();
    }
}
