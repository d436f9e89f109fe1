package stones.web.board;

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
    static Lesson of(Solution solution) {
        Grid grid = solution.grid();
        StringBuilder moves = new StringBuilder();
        if (solution.optimum() <= Judge.MAX_MOVES) {
            solution.moves((a, b, c, d) -> moves.append(a + " " + b + " " + c + " " + d + "\n"));
        }
        List<Integer> heights = perCell(grid, solution.certificate()::height);
        long end = heights.stream().mapToLong(height -> height).sum();
        String explanation =
                "Give each cell the height shown. Neighbours differ by 1, so one move lowers one stone by at most 1. "
                        + "At the start, the heights of all the stones add up to "
                        + Words.number(end + solution.optimum())
                        + ". With one stone on each cell they add up to " + Words.number(end)
                        + ". So the stones must drop by "
                        + Words.number(solution.optimum()) + " in all, and that takes at least "
                        + Words.count(solution.optimum(), "move")
                        + ". The optimal solution only ever moves downhill, so it takes exactly that many.";
        return new Lesson(
                solution.optimum(),
                moves.toString(),
                heights,
                perCell(grid, solution.flow()::right),
                perCell(grid, solution.flow()::down),
                explanation);
    }

    private static List<Integer> perCell(Grid grid, IntUnaryOperator value) {
        return IntStream.range(0, grid.cells()).map(value).boxed().toList();
    }
}
