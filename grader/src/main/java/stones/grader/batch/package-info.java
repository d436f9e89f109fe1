/** Many answers at once: matching them to cases. */
@NullMarked
package stones.grader.batch;

import org.jspecify.annotations.NullMarked;
