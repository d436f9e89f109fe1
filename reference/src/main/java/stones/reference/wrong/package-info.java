/** The plausible methods that give wrong counts. They measure a suite's strength and explain a student's mistake. */
@NullMarked
package stones.reference.wrong;

import org.jspecify.annotations.NullMarked;
