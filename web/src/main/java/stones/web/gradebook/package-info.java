/** A whole class's grades: the gradebook, its exports and its statistics. */
@NullMarked
package stones.web.gradebook;

import org.jspecify.annotations.NullMarked;
