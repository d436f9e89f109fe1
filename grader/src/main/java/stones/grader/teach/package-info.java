/** Aids for a learner: the moves that a text holds, a hint, and an optimal solution with its proof in words. */
@NullMarked
package stones.grader.teach;

import org.jspecify.annotations.NullMarked;
