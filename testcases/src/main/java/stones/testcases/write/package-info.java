/** Writes suites in forms that read back unchanged, and zips and tables for the other modules. */
@NullMarked
package stones.testcases.write;

import org.jspecify.annotations.NullMarked;
