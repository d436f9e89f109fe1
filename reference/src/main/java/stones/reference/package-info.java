/** The puzzle's own words: grids, cells and moves, and what a solver is. No I/O. */
@NullMarked
package stones.reference;

import org.jspecify.annotations.NullMarked;
