/** Judging a program on groups of hidden grids. */
@NullMarked
package stones.grader.program;

import org.jspecify.annotations.NullMarked;
