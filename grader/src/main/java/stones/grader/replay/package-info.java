/** Plays moves on a grid. The simulator knows the rules and nothing of how to solve. */
@NullMarked
package stones.grader.replay;

import org.jspecify.annotations.NullMarked;
