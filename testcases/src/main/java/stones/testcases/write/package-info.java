/** Writes suites in our own two forms, which read back the same. */
@NullMarked
package stones.testcases.write;

import org.jspecify.annotations.NullMarked;
