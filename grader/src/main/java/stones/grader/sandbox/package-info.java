/** Running a stranger's code on Linux, with bubblewrap. Nothing here knows the puzzle. */
@NullMarked
package stones.grader.sandbox;

import org.jspecify.annotations.NullMarked;
