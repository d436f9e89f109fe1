/** The three exact methods that courses teach. They share no code with the flow solver, and so can check it. */
@NullMarked
package stones.reference.textbook;

import org.jspecify.annotations.NullMarked;
