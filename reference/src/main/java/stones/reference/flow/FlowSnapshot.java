package stones.reference.flow;

import java.util.List;
import stones.reference.Size;

/**
 * The solver's state at one moment, on the grid or on a coarser copy. The lists are in reading order.
 *
 * @param round 0 for the first guess
 * @param excess the stones that each cell still has to lose, or to gain if negative
 */
public record FlowSnapshot(
        Size size, int round, List<Integer> excess, List<Integer> heights, List<Integer> right, List<Integer> down) {}
