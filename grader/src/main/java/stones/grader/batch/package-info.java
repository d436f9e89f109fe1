/** Grades many answers at once, from files or from a program's output, and prints the results. */
@NullMarked
package stones.grader.batch;

import org.jspecify.annotations.NullMarked;
