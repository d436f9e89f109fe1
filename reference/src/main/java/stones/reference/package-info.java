/** The puzzle's basic types: grids, cells, moves and the solver interface. This package does no I/O. */
@NullMarked
package stones.reference;

import org.jspecify.annotations.NullMarked;
