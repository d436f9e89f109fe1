/** Testing a user's own function: which grids it gets, and what its answers mean. Nothing here runs it. */
@NullMarked
package stones.grader.function;

import org.jspecify.annotations.NullMarked;
