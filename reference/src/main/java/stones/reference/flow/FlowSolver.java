package stones.reference.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import stones.reference.Grid;
import stones.reference.Solver;
import stones.reference.proof.Solution;

/** Solves the grid at a lower resolution, and repairs that solution at full resolution. */
public final class FlowSolver implements Solver {
    /**
     * A round moves each surplus toward the nearest deficit, which is quick for many small surpluses but slow for many
     * small deficits. So the two change roles, at an interval that was measured.
     */
    private static final int ROUNDS_PER_DIRECTION = 4;

    @Override
    public long optimum(Grid grid) {
        return solve(grid).optimum();
    }

    public static Solution solve(Grid grid) {
        return solve(grid, () -> {});
    }

    /**
     * Calls the checkpoint once in each round, and more often on a large grid, so that a caller can stop the solve by
     * throwing from it.
     */
    public static Solution solve(Grid grid, Runnable checkpoint) {
        FlowState state = FlowState.of(grid);
        balance(state, checkpoint, (solved, round) -> {});
        return new Solution(grid, state.flow(), state.certificate());
    }

    /** Returns the state at the start of each resolution, from the coarsest on, and after each round. */
    public static List<FlowSnapshot> trace(Grid grid) {
        List<FlowSnapshot> snapshots = new ArrayList<>();
        balance(FlowState.of(grid), () -> {}, (state, round) -> {
            boolean reversed = round / ROUNDS_PER_DIRECTION % 2 == 1;
            if (reversed) {
                state.reverse();
            }
            snapshots.add(state.snapshot(round));
            if (reversed) {
                state.reverse();
            }
        });
        return snapshots;
    }

    private static void balance(FlowState state, Runnable checkpoint, ObjIntConsumer<FlowState> onRound) {
        if (state.cells() > 1) {
            startFromCoarserGrid(state, checkpoint, onRound);
            onRound.accept(state, 0);
            repair(state, checkpoint, onRound);
        }
    }

    private static void startFromCoarserGrid(FlowState state, Runnable checkpoint, ObjIntConsumer<FlowState> onRound) {
        checkpoint.run();
        Coarsening first = new Coarsening(state);
        if (first.coarse.cells() > 1 && first.coarse.isTall() != state.isTall()) {
            // A nearly square grid is halved both ways, and a repair in between would cost more than it saves.
            Coarsening second = new Coarsening(first.coarse);
            balance(second.coarse, checkpoint, onRound);
            second.refine();
        } else {
            balance(first.coarse, checkpoint, onRound);
        }
        first.refine();
    }

    private static void repair(FlowState state, Runnable checkpoint, ObjIntConsumer<FlowState> onRound) {
        checkpoint.run();
        if (state.isBalanced()) {
            return;
        }
        DistanceLabels labels = new DistanceLabels(state, checkpoint);
        PushRelabel pushRelabel = new PushRelabel(state, labels);
        boolean reversed = false;
        // Each round delivers at least one stone, so the loop ends.
        for (int round = 1; !state.isBalanced(); round++) {
            labels.run();
            checkpoint.run();
            pushRelabel.run();
            if (round % ROUNDS_PER_DIRECTION == 0) {
                state.reverse();
                reversed = !reversed;
            }
            onRound.accept(state, round);
        }
        if (reversed) {
            state.reverse();
        }
    }
}
