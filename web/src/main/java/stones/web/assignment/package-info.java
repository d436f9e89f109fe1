/** Assignments: their settings, cases and grids, their pages, and how one student or the whole class is doing on them. */
@NullMarked
package stones.web.assignment;

import org.jspecify.annotations.NullMarked;
