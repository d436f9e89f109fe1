/** A worker, which takes programs from a server's queue and judges them. */
@NullMarked
package stones.grader.worker;

import org.jspecify.annotations.NullMarked;
