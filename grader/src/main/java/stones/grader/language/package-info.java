/** The languages in which a function can be written, and the program that calls it in each. */
@NullMarked
package stones.grader.language;

import org.jspecify.annotations.NullMarked;
