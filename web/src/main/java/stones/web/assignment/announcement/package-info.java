/** What staff tell all of an assignment's students. */
@NullMarked
package stones.web.assignment.announcement;

import org.jspecify.annotations.NullMarked;
