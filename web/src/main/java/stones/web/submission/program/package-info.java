/** Taking programs, the queue in which they wait for a worker, and their results. */
@NullMarked
package stones.web.submission.program;

import org.jspecify.annotations.NullMarked;
