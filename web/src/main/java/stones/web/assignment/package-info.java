/** Assignments: their policy, their cases and each student's own grids. */
@NullMarked
package stones.web.assignment;

import org.jspecify.annotations.NullMarked;
