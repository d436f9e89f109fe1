/** The commands that need no server. */
@NullMarked
package stones.grader.cli;

import org.jspecify.annotations.NullMarked;
