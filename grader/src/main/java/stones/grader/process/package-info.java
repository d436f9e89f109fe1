/** Starting and ending the programs that a user asks us to run. */
@NullMarked
package stones.grader.process;

import org.jspecify.annotations.NullMarked;
