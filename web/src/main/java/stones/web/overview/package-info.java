/** The front pages of a course and of an assignment, which draw on every other feature. */
@NullMarked
package stones.web.overview;

import org.jspecify.annotations.NullMarked;
