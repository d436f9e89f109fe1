/** Running a user's function in one process of its language, on their own machine or in a sandbox. */
@NullMarked
package stones.grader.harness;

import org.jspecify.annotations.NullMarked;
