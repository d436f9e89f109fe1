/** The groups of an assignment that takes programs, and judging its programs again. */
@NullMarked
package stones.web.assignment.program;

import org.jspecify.annotations.NullMarked;
