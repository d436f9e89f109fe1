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
        Terrain terrain = Terrain.of(grid);
        settle(terrain);
        return new Solution(grid, terrain.flow(), terrain.certificate());
    }

    private static void settle(Terrain terrain) {
        if (terrain.rows > 2 || terrain.columns > 2) {
            Terrain coarse = Resolution.halve(terrain);
            settle(coarse);
            Resolution.refine(coarse, terrain);
        }
        Survey survey = new Survey(terrain);
        Drain drain = new Drain(terrain, survey);
        // Each round delivers at least one stone, so the loop ends.
        while (survey.run()) {
            drain.run();
        }
    }
}
