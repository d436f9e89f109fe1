package stones.reference.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import stones.reference.Grid;
import stones.reference.Solver;
import stones.reference.proof.Solution;

/** Makes a first guess, usually by solving the grid at a lower resolution, and repairs it in rounds. */
public final class FlowSolver implements Solver {
    /**
     * A round moves each surplus toward the nearest deficit, which is quick for many small surpluses but slow for many
     * small deficits. So the two change roles, and large piles take their detours before that. Shorter intervals were
     * measured to be slower, and longer ones no faster.
     */
    private static final int ROUNDS_PER_DIRECTION = 32;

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
        FlowState state = new Run(checkpoint, snapshot -> {}).solve(grid);
        return new Solution(grid, state.flow(), state.certificate());
    }

    /** Returns the state at the start of each resolution, from the coarsest on, and after each round. */
    public static List<FlowSnapshot> trace(Grid grid) {
        List<FlowSnapshot> snapshots = new ArrayList<>();
        new Run(() -> {}, snapshot -> snapshots.add(snapshot.get())).solve(grid);
        return snapshots;
    }

    /** A snapshot is made only if the observer asks for it. */
    private record Run(Runnable checkpoint, Consumer<Supplier<FlowSnapshot>> observer) {
        FlowState solve(Grid grid) {
            FlowState state = FlowState.of(grid);
            if (Imbalance.isLocal(state)) {
                // A coarser grid would hide most of these stones, and its slopes would run against half of them.
                repair(state);
            } else {
                solveFromCoarserGrid(state);
            }
            return state;
        }

        private void solveFromCoarserGrid(FlowState state) {
            if (state.cells() == 1) {
                return;
            }
            checkpoint.run();
            Coarsening first = new Coarsening(state);
            if (first.coarse.cells() > 1 && first.coarse.isTall() != state.isTall()) {
                // A nearly square grid is halved both ways, and a repair in between would cost more than it saves.
                Coarsening second = new Coarsening(first.coarse);
                solveFromCoarserGrid(second.coarse);
                second.refine();
            } else {
                solveFromCoarserGrid(first.coarse);
            }
            first.refine();
            repair(state);
        }

        private void repair(FlowState state) {
            checkpoint.run();
            observer.accept(() -> state.snapshot(0));
            if (state.isBalanced()) {
                return;
            }
            TiledState tiled = new TiledState(state);
            Paths paths = new Paths(tiled);
            PathSearch search = new PathSearch(tiled, paths, checkpoint);
            // Each round delivers at least one stone, so the loop ends.
            for (int round = 1; tiled.surplusCells() > 0; round++) {
                search.run();
                checkpoint.run();
                paths.pushStones();
                if (round % ROUNDS_PER_DIRECTION == 0) {
                    Detours.takeWithLargePiles(tiled);
                    tiled.reverse();
                }
                int finished = round;
                observer.accept(() -> {
                    tiled.copyTo(state);
                    return state.snapshot(finished);
                });
            }
            tiled.copyTo(state);
        }
    }
}
