/** Makes grids from a seed. */
@NullMarked
package stones.testcases.generate;

import org.jspecify.annotations.NullMarked;
