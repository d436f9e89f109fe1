package stones.reference.flow;

import stones.reference.Grid;
import stones.reference.Solver;
import stones.reference.proof.Solution;

/** Solves the grid at half the resolution, and repairs that solution at full resolution. */
public final class FlowSolver implements Solver {
    @Override
    public long optimum(Grid grid) {
        return solve(grid).optimum();
    }

    public static Solution solve(Grid grid) {
        return solve(grid, () -> {});
    }

    /** Calls the checkpoint before each round, so that a caller can stop the solve by throwing from it. */
    public static Solution solve(Grid grid, Runnable checkpoint) {
        FlowState state = FlowState.of(grid);
        balance(state, checkpoint);
        return new Solution(grid, state.flow(), state.certificate());
    }

    private static void balance(FlowState state, Runnable checkpoint) {
        if (state.rows > 2 || state.columns > 2) {
            FlowState coarse = Coarsening.halve(state);
            balance(coarse, checkpoint);
            Coarsening.refine(coarse, state);
        }
        DistanceLabels labels = new DistanceLabels(state);
        PushRelabel pushRelabel = new PushRelabel(state, labels);
        // Each round delivers at least one stone, so the loop ends.
        while (labels.run()) {
            checkpoint.run();
            pushRelabel.run();
        }
    }
}
