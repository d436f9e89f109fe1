/** Checks that an optimum is right. This package knows nothing of how a solution was found. */
@NullMarked
package stones.reference.proof;

import org.jspecify.annotations.NullMarked;
