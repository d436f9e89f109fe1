/**
 * The rules of an assignment, each stated once: windows, attempts, release, what may be shown, and the score. Nothing
 * here reads a database or a clock.
 */
@NullMarked
package stones.web.grading;

import org.jspecify.annotations.NullMarked;
