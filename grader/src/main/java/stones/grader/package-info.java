/** The one grader: from an answer's bytes to a verdict, and from a verdict to what a student may be told. */
@NullMarked
package stones.grader;

import org.jspecify.annotations.NullMarked;
