/** Sending a function's answers to an assignment, through the judge's API. Nothing here solves a grid. */
@NullMarked
package stones.grader.submit;

import org.jspecify.annotations.NullMarked;
