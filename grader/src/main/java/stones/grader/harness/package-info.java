/** Running a user's function on their own machine, in one process of its language. */
@NullMarked
package stones.grader.harness;

import org.jspecify.annotations.NullMarked;
