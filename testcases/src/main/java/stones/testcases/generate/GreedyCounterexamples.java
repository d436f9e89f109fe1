package stones.testcases.generate;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.reference.wrong.WrongApproach;
import stones.testcases.BadInputException;
import stones.testcases.Words;

/** Draws grids until one defeats all three greedy approaches, as they are usually written: in reading order. */
final class GreedyCounterexamples {
    private static final int MAX_CELLS = 2500;
    private static final int DRAWS = 5000;
    private static final List<WrongApproach.Program> GREEDY = Arrays.stream(WrongApproach.values())
            .filter(WrongApproach::isGreedy)
            .map(approach -> approach.programs().get(0))
            .toList();

    private GreedyCounterexamples() {}

    static Grid draw(Size size, Supplier<Grid> candidates) {
        if (size.cells() > MAX_CELLS) {
            throw new BadInputException("Traps are tested against the greedy approaches, which is too slow above "
                    + Words.count(MAX_CELLS, "cell") + ". Use scatter: at that size it defeats them too.");
        }
        for (int i = 0; i < DRAWS; i++) {
            Grid grid = candidates.get();
            long optimum = FlowSolver.solve(grid).optimum();
            if (GREEDY.stream().allMatch(program -> program.count(grid) != optimum)) {
                return grid;
            }
        }
        throw new BadInputException(
                "No grid of " + size
                        + " was found that defeats every greedy approach. Choose a larger size, or leave the empty cells free.");
    }
}
