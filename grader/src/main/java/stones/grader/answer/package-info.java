/** Reads an answer in every notation that {@code docs/answers.md} lists, as a stream and in constant memory. */
@NullMarked
package stones.grader.answer;

import org.jspecify.annotations.NullMarked;
