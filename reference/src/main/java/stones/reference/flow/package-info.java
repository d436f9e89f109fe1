/** The minimum-cost flow solver, for grids of any size. {@code docs/solver.md} explains the method. */
@NullMarked
package stones.reference.flow;

import org.jspecify.annotations.NullMarked;
